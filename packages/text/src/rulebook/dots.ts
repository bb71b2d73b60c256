import { poolOdds } from '@volya/rules/dots/odds';
import { SKILLS } from '@volya/rules/dots/sheet';
import { type Chapter, rule } from './rulebook';

const character: Chapter = {
  title: { en: 'The character', ru: 'Персонаж' },
  rules: [
    rule(
      'D1',
      'text',
      'There are seven skills. Each can be turned to an unusual end: Manipulation, say, for a killing that nobody hears.',
      'Навыков семь. Любой можно применить необычно: скажем, Манипуляциями убить так, что никто не услышит.',
    ),
    rule(
      'D2',
      'text',
      'You start with 14 dots to share out. No more than one skill gets four and no more than two get three. Leaving a skill empty is allowed.',
      'В начале у вас 14 точек. Четыре можно вложить лишь в один навык, по три — лишь в два. Навык разрешено оставить пустым.',
    ),
    rule(
      'D3',
      'ruling',
      'No skill starts above four, and a four with two threes is fine. That leaves 3,760 ways to spread the dots. The GM can accept a sheet that goes further.',
      'Выше четырёх навык не начинается, а четвёрка с двумя тройками допустима. Получается 3760 способов разложить точки. Мастер вправе принять и лист, который выходит за рамки.',
    ),
    rule(
      'D4',
      'text',
      'You also start with two specialisations (SPEC, +1 die each) or one expertise (EXP, +2). Mastery (+3) comes only with experience. Each is a few words of your own under a skill, typed after ==.',
      'Ещё в начале даются две специализации (СПЕЦ, по +1 кубику) или одна экспертиза (ЭКСП, +2). Мастерство (+3) приходит только с опытом. Каждая — несколько ваших слов под навыком, после знака ==.',
    ),
    rule(
      'D5',
      'house',
      'You tick the ones that fit the roll, and the best of them counts; a table may add them all up. A skill with no dots can have one too.',
      'Вы отмечаете подходящие к броску, и учитывается лучшая; стол может складывать все. Специализация бывает и у навыка без точек.',
    ),
    rule(
      'D6',
      'text',
      'A character has five hearts of Health and five diamonds of Will.',
      'У персонажа пять сердец Здоровья и пять ромбов Воли.',
    ),
    rule(
      'D7',
      'text',
      'From no dots to seven, the levels are Poor, Average, Skilled, Expert, Master, Paragon, Superhuman and Legend.',
      'Уровни от нуля до семи точек: Плохой, Средний, Умелый, Эксперт, Мастер, Образец, Сверхчеловек и Легенда.',
    ),
    rule(
      'D8',
      'text',
      'Injuries and curses lower skills, Health or Will for a long time. Only a hospital, something that stands in for one, or a cure found in play removes them.',
      'Травмы и проклятия надолго снижают навыки, Здоровье или Волю. Избавляет от них лечебница, её замена или средство, найденное в игре.',
    ),
    rule(
      'D9',
      'ruling',
      'Each one has a name, a kind, its penalties and a note on the cure. Their penalties stack, rest does not touch them, and they never take the last heart of your maximum.',
      'У каждой есть название, вид, штрафы и заметка о лечении. Штрафы складываются, отдых их не снимает, а последнее сердце максимума они не отнимают.',
    ),
  ],
  tables: ({ t, label }) => [
    [
      [t('dots.skill'), label({ en: 'Covers', ru: 'Для чего' })],
      ...SKILLS.map((skill) => [t(`dots.skills.${skill}`), t(`dots.covers.${skill}`)]),
    ],
  ],
};

const rolling: Chapter = {
  title: { en: 'Rolling', ru: 'Броски' },
  rules: [
    rule(
      'D10',
      'text',
      'Take a d10 for every dot, more or fewer for modifiers. A 7 or higher is a success, and every 10 gives you another die.',
      'Берите по d10 за каждую точку, с поправкой на модификаторы. 7 и выше — успех, а каждая десятка даёт ещё один кубик.',
    ),
    rule(
      'D11',
      'house',
      'A 10 on such a die gives yet another; a table may stop at one. The whole pool falls first, and the added dice after it, wave by wave.',
      'Десятка на таком кубике даёт следующий; стол может остановиться на одном. Сначала падает весь пул, потом волнами докинутые кубики.',
    ),
    rule(
      'D12',
      'text',
      'Spend one Will for three more dice on a roll.',
      'Потратьте одну Волю — и в броске станет на три кубика больше.',
    ),
    rule(
      'D13',
      'house',
      'One Will a roll; a table may allow any amount, which goes beyond the authors’ text. You say so before the dice fall, in defence too.',
      'Одна Воля на бросок; стол может разрешить сколько угодно, что выходит за авторский текст. Объявляют её до броска, в том числе в защите.',
    ),
    rule(
      'D14',
      'text',
      'If you roll a single die and it shows 1, that is a critical failure.',
      'Если бросаете единственный кубик и на нём единица, это критический провал.',
    ),
    rule(
      'D15',
      'ruling',
      'Only a pool that starts as one die can fail so, the chance die among them. A 1 on an added die is harmless, and a 1 never cancels a success.',
      'Так проваливается только пул из одного кубика, включая кубик удачи. Единица на докинутом кубике безвредна, и успехов единицы не отменяют.',
    ),
    rule(
      'D16',
      'ruling',
      'Add everything up first, Will included. If nothing is left you roll a chance die, on which, and on whose added dice, only a 10 succeeds. That is how no dots come to the authors’ 10%.',
      'Сначала сложите всё, включая Волю. Если ничего не осталось, бросается кубик удачи: на нём и на докинутых за него успех даёт только десятка. Так и выходят авторские 10% без точек.',
    ),
    rule(
      'D17',
      'text',
      'With one success you manage barely or at a price, with two you do well, and with three you outdo yourself. We count more than three as three.',
      'С одним успехом выходит кое-как или с осложнением, с двумя — хорошо, с тремя — лучше, чем ждали. Больше трёх мы считаем за три.',
    ),
    rule(
      'D18',
      'text',
      'In a contest each side rolls, and more successes win.',
      'В состязании бросают обе стороны, и побеждает та, у которой больше успехов.',
    ),
    rule(
      'D19',
      'ruling',
      'Both choose their dice and Will unseen. A critical failure is beaten by anything but another. Outside a fight a contest wounds nobody.',
      'Кубики и Волю стороны выбирают втайне. Критический провал уступает всему, кроме другого такого же. Вне боя состязание никого не ранит.',
    ),
    rule(
      'D20',
      'text',
      'With 0 to 5 dots the chance of some success is 10, 40, 64, 78, 87 and 92%.',
      'При 0–5 точках шанс хоть какого-то успеха — 10, 40, 64, 78, 87 и 92%.',
    ),
  ],
  tables: ({ t, label, percent }) => [
    [
      [
        label({ en: 'Dice', ru: 'Кубиков' }),
        ...(['failure', 'barely', 'well', 'beyond'] as const).map((result) => t(`dots.odds.${result}`)),
      ],
      ...[0, 1, 2, 3, 4, 5, 7, 10].map((size) => [
        size > 0 ? String(size) : t('dots.chanceDie'),
        ...poolOdds(size).map(percent),
      ]),
    ],
  ],
};

const combat: Chapter = {
  title: { en: 'Combat', ru: 'Бой' },
  rules: [
    rule(
      'D21',
      'text',
      'A lost combat roll takes one heart. The GM can take one for other bad luck.',
      'Проигранный боевой бросок отнимает сердце. За иную беду его может отнять мастер.',
    ),
    rule(
      'D22',
      'ruling',
      'An attack is a contest of Ferocity, though either side may bring another skill. Your sheet remembers how you usually defend, and defending takes no turn.',
      'Атака — это состязание в Свирепости, хотя любая сторона может выбрать другой навык. Лист помнит вашу обычную защиту, и хода она не тратит.',
    ),
    rule(
      'D23',
      'house',
      'The loser is wounded, even when that is the attacker. A table may wound defenders only, which departs from the authors’ text. The GM can mark one attack “no reply”, such as a sniper’s shot.',
      'Рану получает проигравший, даже если он нападал. Стол может ранить только цель, отступая от авторского текста. Одну атаку мастер может объявить «без ответа» — например, выстрел снайпера.',
    ),
    rule(
      'D24',
      'house',
      'The wound is one heart. A table may make it the difference in successes, at least one, which departs from the authors’ text.',
      'Рана — одно сердце. Стол может считать её по разнице успехов, но не меньше одного, отступая от авторского текста.',
    ),
    rule(
      'D25',
      'house',
      'A tie wounds nobody. A table may give it to the defender, or wound both, which departs from the authors’ text.',
      'Ничья никого не ранит. Стол может отдавать её защите или ранить обоих, отступая от авторского текста.',
    ),
    rule(
      'D26',
      'ruling',
      'A defender who has Will is asked whether to spend it, unless they have chosen to defend without being asked. Until they answer, nothing is rolled or spent, the attacker’s Will is hidden, and the fight waits. The GM can answer for them. Nobody’s Will is spent unasked, except by their own standing order.',
      'Если у цели есть Воля, её спрашивают, тратить ли, — кроме тех, кто выбрал защиту без вопроса. До ответа ничего не бросается и не тратится, Воля атакующего скрыта, а бой ждёт. Ответить может и мастер. Без спроса Воля тратится только по наказу на защиту.',
    ),
    rule(
      'D27',
      'ruling',
      'On your turn you do one thing: attack, make a check, help or pass. Help adds a die to an ally’s next roll, and up to three can pile up.',
      'В свой ход вы делаете одно: атакуете, проходите проверку, помогаете или пасуете. Помощь добавляет кубик к следующему броску союзника, и накопить можно до трёх.',
    ),
    rule(
      'D28',
      'ruling',
      'With no hearts left you are out and get no turns. What becomes of you is for the GM to say.',
      'Без сердец вы вне боя и не ходите. Что с вами будет, решает мастер.',
    ),
    rule(
      'D29',
      'ruling',
      'In an ambush the surprised lose round 1, and every attack on them in it has no reply.',
      'В засаде застигнутые врасплох теряют первый раунд, и все атаки по ним в этом раунде идут без ответа.',
    ),
    rule(
      'D30',
      'ruling',
      'A quick enemy is a name, one pool and some hearts: a mook has 2 dice and 1 heart, a soldier 3 and 2, a leader 4 and 4, and a boss 5 and 5, with 2 Will.',
      'Простой противник — это имя, один пул и сердца: у головореза 2 кубика и 1 сердце, у солдата 3 и 2, у вожака 4 и 4, у главаря 5 и 5 и ещё 2 Воли.',
    ),
  ],
};

const recovery: Chapter = {
  title: { en: 'Recovery and experience', ru: 'Отдых и опыт' },
  rules: [
    rule(
      'D31',
      'text',
      'By the next scene your Health is back, if the wounds were not too grave.',
      'К следующей сцене Здоровье возвращается, если раны были не слишком тяжелы.',
    ),
    rule(
      'D32',
      'ruling',
      '“New scene” fills the hearts of all but those whom the GM ticks as seriously hurt. Those who are out start ticked, and get one heart.',
      '«Новая сцена» заполняет сердца всем, кроме тех, у кого мастер отметил серьёзные раны. Выбывшие отмечены заранее и получают одно сердце.',
    ),
    rule(
      'D33',
      'text',
      'A whole night of sleep, meditation or proper rest gives back one Will.',
      'Целая ночь сна, медитации или настоящего отдыха возвращает одну Волю.',
    ),
    rule(
      'D34',
      'text',
      'A first dot or a new specialisation costs 2 XP. A second or third dot, or turning a specialisation into an expertise, costs 3. A fourth dot, or mastery, costs 4. Another heart or Will costs 5.',
      'Первая точка или новая специализация стоят 2 опыта. Вторая и третья точки или рост специализации до экспертизы — 3. Четвёртая точка или мастерство — 4. Ещё одно сердце или Воля — 5.',
    ),
    rule(
      'D35',
      'ruling',
      'You buy a step at a time, and not in a fight. The starting limits are behind you. A heart or Will that you buy comes filled, but does not bring back someone who is out. A specialisation is bought once under a skill.',
      'Покупают по одному шагу и не в бою. Начальные ограничения больше не действуют. Купленные сердце и Воля приходят заполненными, но выбывшего не возвращают. Одну и ту же специализацию в навыке покупают один раз.',
    ),
    rule(
      'D36',
      'house',
      'The fifth, sixth and seventh dots are the GM’s to give. A table may sell them for 5, 6 and 7 XP.',
      'Пятую, шестую и седьмую точки даёт мастер. Стол может продавать их за 5, 6 и 7 опыта.',
    ),
  ],
};

export const DOTS_RULEBOOK = [character, rolling, combat, recovery];
