<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>A pessimist judges each decision by its worst outcome, and takes the best of those.</source>
        <translation>Пессимист оценивает каждую стратегию по худшему исходу и выбирает лучшую из этих оценок.</translation>
    </message>
    <message>
        <source>An optimist judges each decision by its best outcome.</source>
        <translation>Оптимист оценивает каждую стратегию по лучшему исходу.</translation>
    </message>
    <message>
        <source>The worst outcome of a decision gets the weight $λ$, the coefficient of pessimism, and the best gets the rest. Here $λ = %1$.</source>
        <translation>Худший исход стратегии берётся с весом $λ$ (коэффициентом пессимизма), а лучший — с весом $1 - λ$. Здесь $λ = %1$.</translation>
    </message>
    <message>
        <source>With the probabilities of the states known, we judge a decision by its expected outcome.</source>
        <translation>Если вероятности состояний известны, оцениваем стратегию по математическому ожиданию исхода.</translation>
    </message>
    <message>
        <source>We judge a decision by its greatest regret, and take the least of those.</source>
        <translation>Оцениваем каждую стратегию по наибольшему риску и выбираем наименьшую из этих оценок.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>The scores are worked out in Table %1.</source>
        <translation>Оценки вычислены в таблице %1.</translation>
    </message>
    <message>
        <source>Decision %1 is dominated: %2 is no worse in any state.</source>
        <translation>Стратегия %1 доминируема: %2 не хуже при любом состоянии природы.</translation>
    </message>
    <message>
        <source>Wald</source>
        <translation>Вальд</translation>
    </message>
    <message>
        <source>Maximax</source>
        <translation>Оптимизм</translation>
    </message>
    <message>
        <source>Hurwicz</source>
        <translation>Гурвиц</translation>
    </message>
    <message>
        <source>Laplace</source>
        <translation>Лаплас</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>Байес</translation>
    </message>
    <message>
        <source>Savage</source>
        <translation>Сэвидж</translation>
    </message>
    <message>
        <source>Wald’s criterion</source>
        <translation>Критерий Вальда</translation>
    </message>
    <message>
        <source>The optimist’s criterion</source>
        <translation>Критерий оптимизма</translation>
    </message>
    <message>
        <source>Hurwicz’s criterion</source>
        <translation>Критерий Гурвица</translation>
    </message>
    <message>
        <source>Laplace’s criterion</source>
        <translation>Критерий Лапласа</translation>
    </message>
    <message>
        <source>Bayes’s criterion</source>
        <translation>Критерий Байеса</translation>
    </message>
    <message>
        <source>Savage’s criterion</source>
        <translation>Критерий Сэвиджа</translation>
    </message>
    <message>
        <source>The probabilities of the states are $%1 = %2$.</source>
        <translation>Вероятности состояний природы: $%1 = %2$.</translation>
    </message>
    <message>
        <source>The coefficient of pessimism is $λ = %1$.</source>
        <translation>Коэффициент пессимизма $λ = %1$.</translation>
    </message>
    <message>
        <source>The matrix of regrets</source>
        <translation>Матрица рисков</translation>
    </message>
    <message>
        <source>If we knew the state, we would get the best entry of its column:</source>
        <translation>Зная состояние природы, мы получили бы лучший элемент его столбца:</translation>
    </message>
    <message>
        <source>The regret %1 is what a decision costs us beside that.</source>
        <translation>Риск %1 показывает, сколько мы теряем по сравнению с этим исходом.</translation>
    </message>
    <message>
        <source>The regrets are given in Table %1.</source>
        <translation>Риски приведены в таблице %1.</translation>
    </message>
    <message>
        <source>This criterion needs the probabilities of the states.</source>
        <translation>Для этого критерия нужны вероятности состояний природы.</translation>
    </message>
    <message>
        <source>The best score is %2, so the criterion chooses %1.</source>
        <translation>Лучшая оценка равна %2, поэтому оптимальна стратегия %1.</translation>
    </message>
    <message>
        <source>The best score, %2, is shared by %1: by this criterion they are equally good.</source>
        <translation>Лучшую оценку %2 имеют стратегии %1: по этому критерию они равноценны.</translation>
    </message>
    <message>
        <source>We take the states as equally likely.</source>
        <translation>Считаем состояния природы равновероятными.</translation>
    </message>
    <message>
        <source>The value of perfect information</source>
        <translation>Ценность полной информации</translation>
    </message>
    <message>
        <source>Knowing the state beforehand, we would get the best entry of each column, %1 on average. Without that knowledge the best mean outcome is %2.</source>
        <translation>Зная состояние заранее, мы получали бы лучший элемент каждого столбца, в среднем %1. Без этого знания лучший средний исход равен %2.</translation>
    </message>
    <message>
        <source>The difference is the most that a perfect forecast is worth. It equals the least expected regret:</source>
        <translation>Разность — наибольшая сумма, которую стоит платить за точный прогноз. Она равна наименьшему среднему риску:</translation>
    </message>
    <message>
        <source>Summary of the criteria</source>
        <translation>Сводка критериев</translation>
    </message>
    <message>
        <source>The scores under each criterion</source>
        <translation>Оценки стратегий по всем критериям</translation>
    </message>
    <message>
        <source>The scores are brought together in Table %1.</source>
        <translation>Оценки собраны в таблице %1.</translation>
    </message>
    <message>
        <source>The best score of each criterion is in a frame.</source>
        <translation>Лучшая оценка по каждому критерию выделена.</translation>
    </message>
    <message>
        <source>Most often the criteria choose %1: %2 of %3.</source>
        <translation>Больше всего критериев (%2 из %3) указывает на %1.</translation>
    </message>
    <message>
        <source>The Hurwicz scores against the coefficient of pessimism</source>
        <translation>Зависимость оценок по Гурвицу от коэффициента пессимизма</translation>
    </message>
    <message>
        <source>pessimism $λ$</source>
        <translation>пессимизм $λ$</translation>
    </message>
    <message>
        <source>score $W$</source>
        <translation>оценка $W$</translation>
    </message>
    <message>
        <source>The construction is shown in Figure %1.</source>
        <translation>Построение показано на рисунке %1.</translation>
    </message>
    <message>
        <source>%1 for $%2 ≤ λ ≤ %3$</source>
        <translation>%1 при $%2 ≤ λ ≤ %3$</translation>
    </message>
    <message>
        <source>The criterion chooses %1.</source>
        <translation>Оптимальные стратегии: %1.</translation>
    </message>
    <message>
        <source>As $λ$ goes from 0 to 1, the score of a decision runs along a line from its best outcome to its worst.</source>
        <translation>Когда $λ$ растёт от 0 до 1, оценка стратегии линейно меняется от её лучшего исхода до худшего.</translation>
    </message>
    <message>
        <source>The lowest line wins.</source>
        <translation>Выбираем нижнюю прямую.</translation>
    </message>
    <message>
        <source>The highest line wins.</source>
        <translation>Выбираем верхнюю прямую.</translation>
    </message>
    <message>
        <source>How the choice depends on $λ$</source>
        <translation>Зависимость выбора от $λ$</translation>
    </message>
    <message>
        <source>The expected outcome of a decision gets the weight $γ$, our confidence in the probabilities, and its worst outcome gets the rest. Here $γ = %1$.</source>
        <translation>Средний исход стратегии берётся с весом $γ$ (степенью доверия к вероятностям), а худший исход берётся с весом $1 - γ$. Здесь $γ = %1$.</translation>
    </message>
    <message>
        <source>Hodges–Lehmann</source>
        <translation>Ходж — Леман</translation>
    </message>
    <message>
        <source>The Hodges–Lehmann criterion</source>
        <translation>Критерий Ходжа — Лемана</translation>
    </message>
    <message>
        <source>The confidence in the probabilities is $γ = %1$.</source>
        <translation>Степень доверия к вероятностям $γ = %1$.</translation>
    </message>
    <message>
        <source>With nothing known of the states, we take all $n$ of them as equally likely and judge a decision by its mean outcome.</source>
        <translation>Считаем все $n$ состояний природы равновероятными и оцениваем стратегию по среднему исходу.</translation>
    </message>
    <message>
        <source>%1 recommends %2, with a score of %3.</source>
        <translation>%1 рекомендует стратегию %2, её оценка равна %3.</translation>
    </message>
    <message>
        <source>%1 recommends %2, each with a score of %3.</source>
        <translation>%1 рекомендует стратегии %2, оценка каждой из них равна %3.</translation>
    </message>
    <message>
        <source>Perfect information is worth %1.</source>
        <translation>Ценность полной информации равна %1.</translation>
    </message>
    <message>
        <source>The choice depends on the coefficient of pessimism thus: %1.</source>
        <translation>В зависимости от коэффициента пессимизма оптимальна стратегия %1.</translation>
    </message>
    <message>
        <source>Wald’s</source>
        <translation>Вальда</translation>
    </message>
    <message>
        <source>the optimist’s</source>
        <translation>оптимизма</translation>
    </message>
    <message>
        <source>Hurwicz’s</source>
        <translation>Гурвица</translation>
    </message>
    <message>
        <source>Laplace’s</source>
        <translation>Лапласа</translation>
    </message>
    <message>
        <source>Bayes’s</source>
        <translation>Байеса</translation>
    </message>
    <message>
        <source>Hodges and Lehmann’s</source>
        <translation>Ходжа — Лемана</translation>
    </message>
    <message>
        <source>Savage’s</source>
        <translation>Сэвиджа</translation>
    </message>
</context>
</TS>
