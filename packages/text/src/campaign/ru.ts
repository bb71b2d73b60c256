import type { Translation } from '../words';
import type { campaign as en } from './en';

export const campaign: Translation<typeof en> = {
  menu: { title: 'Меню', story: 'Игра', room: 'Комната' },
  builder: {
    title: 'Новый персонаж',
    enemyTitle: 'Новый противник',
    create: 'Создать',
    legal: 'Ограничения для нового персонажа соблюдены.',
    acceptAnyway: 'Всё равно принять',
    askGm: 'Отправить мастеру',
    discardTitle: 'Закрыть без сохранения?',
    discardWarning: 'Всё, что вы ввели, пропадёт.',
    discard: 'Закрыть',
  },
  proposals: {
    forGm: '{player} просит принять персонажа {name}: лист выходит за ограничения.',
    review: 'Посмотреть',
    accept: 'Принять',
    decline: 'Вернуть',
    waiting: '{name} ждёт решения мастера.',
    declined: 'Мастер возвращает лист на доработку: {name}.',
    withdraw: 'Отозвать',
  },
  rest: {
    scene: 'Новая сцена',
    night: 'Ночной отдых',
    serious: 'Серьёзные раны',
    nothing: 'Без изменений',
    ends: 'проходит: {names}',
    nobody: 'В игре пока никого нет.',
  },
  xp: {
    award: 'Выдать опыт',
    amount: 'Опыта каждому',
    reason: 'За что (необязательно)',
    who: 'Кому',
  },
  house: {
    title: 'Правила стола',
    hint: 'Изменение попадает в журнал и действует со следующего броска.',
    readOnly: 'Их меняет только мастер.',
    byDefault: 'По умолчанию: {value}',
  },
  catalogue: { title: 'Каталог' },
  rulebook: {
    title: 'Книга правил',
    search: 'Поиск по правилам',
    nothing: 'В правилах такого нет.',
    legend:
      '«Авторы» — то, что написали авторы игры. «Трактовка» — наша, она закрывает пробел. «Правило стола» — трактовка, которую мастер может переключить.',
    kinds: { text: 'Авторы', ruling: 'Трактовка', house: 'Правило стола' },
    atThisTable: 'За этим столом: {value}',
  },
};
