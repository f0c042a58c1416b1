<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-maximin">
    <comment>Maximin project</comment>
    <comment xml:lang="ru">Проект «Максимина»</comment>
    <sub-class-of type="application/json"/>
    <icon name="maximin"/>
    <glob pattern="*.maximin"/>
  </mime-type>
</mime-info>
