<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.maximin.Maximin</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Maximin</name>
  <name xml:lang="ru">Максимин</name>
  <summary>Solve zero-sum matrix games exactly and step by step</summary>
  <summary xml:lang="ru">Точное и пошаговое решение матричных игр</summary>
  <description>
    <p>Maximin teaches two-player zero-sum matrix games. Type a game, step through the Brown–Robinson method, draw the
      2×n plot and follow each exact method. Every number is an exact fraction until it is shown.</p>
    <p xml:lang="ru">«Максимин» — учебная программа по матричным играм двух лиц с нулевой суммой. Введите игру, пройдите
      по шагам метод Брауна — Робинсон, постройте график игры 2×n и разберите точные методы. Все вычисления ведутся в
      обыкновенных дробях.</p>
    <p>A student saves the whole as a report. An instructor presents it, deals variants and checks students’ tables.</p>
    <p xml:lang="ru">Студент получает готовый отчёт. Преподаватель показывает решение на лекции, составляет варианты и
      проверяет таблицы студентов.</p>
  </description>
  <launchable type="desktop-id">maximin.desktop</launchable>
  <provides>
    <binary>maximin</binary>
    <binary>maximin-cli</binary>
    <mediatype>application/x-maximin</mediatype>
  </provides>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">ru</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
