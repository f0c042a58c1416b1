<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>%1 with probability %2</source>
        <translation>%1 с вероятностью %2</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>в среднем</translation>
    </message>
    <message>
        <source>There is no need to mix: the safest course is to %1</source>
        <translation>Смешивать стратегии не нужно: надёжнее всего %1</translation>
    </message>
    <message>
        <source>The decisions cannot be combined, so one is drawn by lot each time: %1.</source>
        <translation>Совместить решения нельзя, поэтому каждый раз одно из них выбирают по жребию: %1.</translation>
    </message>
    <message>
        <source>A single outcome may be worse.</source>
        <translation>В отдельном случае результат может оказаться хуже.</translation>
    </message>
    <message>
        <source>The opponent does best to %1</source>
        <translation>Противнику выгоднее всего %1</translation>
    </message>
    <message>
        <source>In equilibrium the sides act as follows.</source>
        <translation>В равновесии стороны действуют так.</translation>
    </message>
    <message>
        <source>There is another equilibrium.</source>
        <translation>Есть и другое равновесие.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Как поступить</translation>
    </message>
    <message>
        <source>Here is what the answer means in the problem’s own terms.</source>
        <translation>Вот что означает ответ в терминах задачи.</translation>
    </message>
    <message>
        <source>the number %1 is even</source>
        <translation>число %1 чётно</translation>
    </message>
    <message>
        <source>the number %1 is odd</source>
        <translation>число %1 нечётно</translation>
    </message>
    <message>
        <source>The payoff of %1 is %2.</source>
        <translation>Выигрыш игрока %1 равен %2.</translation>
    </message>
    <message>
        <source>Since %1, the payoff of %2 is %3.</source>
        <translation>Так как %1, выигрыш игрока %2 равен %3.</translation>
    </message>
    <message>
        <source>A pure strategy is a pair: the player’s own number and the guess at the opponent’s. Call them $a_1$ and $a_2$ for player $A$, and $b_1$ and $b_2$ for player $B$.</source>
        <translation>Чистая стратегия — это пара: своё число и догадка о числе противника. Для игрока $A$ обозначим их через $a_1$ и $a_2$, а для игрока $B$ через $b_1$ и $b_2$.</translation>
    </message>
    <message>
        <source>A pure strategy is one of the player’s choices.</source>
        <translation>Чистая стратегия — это один из вариантов выбора игрока.</translation>
    </message>
    <message>
        <source>A pure strategy is one of the player’s choices. Let player $A$ choose %1, and player $B$ choose %2.</source>
        <translation>Чистая стратегия — это один из вариантов выбора игрока. Пусть игрок $A$ выбирает %1, а игрок $B$ выбирает %2.</translation>
    </message>
    <message>
        <source>With %1 (%2) against %3 (%4), the payoff of $A$ is %5.</source>
        <translation>При стратегиях %1 (%2) и %3 (%4) выигрыш игрока $A$ равен %5.</translation>
    </message>
    <message>
        <source>With %1 against %2 we have %3.</source>
        <translation>При стратегиях %1 и %2 имеем %3.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>The data are gathered in Table %1.</source>
        <translation>Исходные данные сведены в таблицу %1.</translation>
    </message>
    <message>
        <source>Take %1 against %2. %3</source>
        <translation>Рассмотрим ситуацию (%1, %2). %3</translation>
    </message>
    <message>
        <source>The states of nature are %1.</source>
        <translation>Состояния природы: %1.</translation>
    </message>
    <message>
        <source>The pure strategies of player %1 are %2.</source>
        <translation>Чистые стратегии игрока %1: %2.</translation>
    </message>
    <message>
        <source>Building the payoff matrix</source>
        <translation>Построение платёжной матрицы</translation>
    </message>
    <message>
        <source>Let us work out a few payoffs by the rules of the game.</source>
        <translation>Вычислим несколько выигрышей по правилам игры.</translation>
    </message>
    <message>
        <source>The other payoffs are found in the same way.</source>
        <translation>Остальные выигрыши находятся так же.</translation>
    </message>
    <message>
        <source>A writes down a number a1 and a guess a2 at B’s number; B writes down b1 and b2 likewise. A wins %1.</source>
        <translation>Игрок A записывает число a1 и догадку a2 о числе игрока B; игрок B так же записывает b1 и b2. Выигрыш A равен %1.</translation>
    </message>
    <message>
        <source>If A chooses a and B chooses b, A wins %1.</source>
        <translation>Если A выбирает a, а B выбирает b, то выигрыш A равен %1.</translation>
    </message>
    <message>
        <source>Player A has the choices %1. Player B has the choices %2. %3</source>
        <translation>Возможные ходы игрока A: %1. Возможные ходы игрока B: %2. %3</translation>
    </message>
    <message>
        <source>B wins %1.</source>
        <translation>Выигрыш B равен %1.</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>Здесь %1.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Введите число.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>The number must be from %1 to %2.</source>
        <translation>Число должно быть в пределах от %1 до %2.</translation>
    </message>
    <message>
        <source>The number must be whole.</source>
        <translation>Число должно быть целым.</translation>
    </message>
    <message>
        <source>List plain numbers, such as 10 20 30.</source>
        <translation>Перечислите числа, например 10 20 30.</translation>
    </message>
    <message>
        <source>A game by a rule</source>
        <translation>Игра, заданная правилом</translation>
    </message>
    <message>
        <source>%1: the data</source>
        <translation>%1: исходные данные</translation>
    </message>
    <message>
        <source>By %1 criterion, it is best to %2</source>
        <translation>По критерию %1 следует %2</translation>
    </message>
    <message>
        <source>By %1 criteria, it is best to %2</source>
        <translation>По критериям %1 следует %2</translation>
    </message>
</context>
</TS>
