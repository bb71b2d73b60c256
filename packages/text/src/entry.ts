import type { GaugeChange, LogEntry } from '@volya/protocol';
import type { Data } from '@volya/rules/core';
import type { Words } from './words';

/** An entry as plain text: for a report, a search or a screen reader. */
export interface Wording {
  title: string;
  lines: string[];
}

/** How a game words its cards. */
export interface CardWording<Card extends Data = Data> {
  readonly gameId: string;
  wordCard(words: Words, card: Card, nameOf: (id: string) => string): Wording;
}

export const namesIn = (words: Words, entry: LogEntry) => (id: string) =>
  words.label(entry.cast?.find((who) => who.id === id)?.name ?? '?');

/** "Health 16 → 12", or for a closed enemy, "wounded". */
export function wordChange(words: Words, gameId: string, { gauge, amount, condition }: GaugeChange): string {
  if (!amount) return words.t(`conditions.${condition ?? 'unhurt'}`);
  const moved = `${words.find(`${gameId}.gauges.${gauge}`) ?? gauge} ${amount.from} → ${amount.to}`;
  return condition === 'out' ? `${moved}, ${words.t('conditions.out')}` : moved;
}

function wordBody(words: Words, game: CardWording, entry: LogEntry): Wording {
  const { t } = words;
  const nameOf = namesIn(words, entry);
  const by = entry.by.name;
  const only = (title: string) => ({ title, lines: [] });
  switch (entry.kind) {
    case 'card':
      return game.wordCard(words, entry.card, nameOf);
    case 'chat':
      return { title: by, lines: [entry.text] };
    case 'founded':
      return only(t('log.founded', { by, name: words.label(entry.name) }));
    case 'fightStarted':
      return only(t('log.fightStarted', { mode: entry.mode }));
    case 'round':
      return only(t('fight.round', { round: entry.round }));
    case 'fightEnded':
      return only(t('log.fightEnded', { rounds: entry.rounds }));
    case 'initiative':
      return {
        title: t('log.initiative'),
        lines: entry.rolls.map(
          ({ characterId, die, trait }) =>
            `${nameOf(characterId)}: ${die} + ${trait === null ? '?' : `${trait} = ${die + trait}`}`,
        ),
      };
    default: {
      const names = (entry.cast ?? []).map(({ name }) => words.label(name));
      return only(t(`log.notices.${entry.kind}`, { by, names: words.list(names), count: names.length }));
    }
  }
}

export function wordEntry(words: Words, game: CardWording, entry: LogEntry): Wording {
  const { title, lines } = wordBody(words, game, entry);
  const nameOf = namesIn(words, entry);
  const changes = (entry.changes ?? []).map(
    (change) => `${nameOf(change.characterId)}: ${wordChange(words, game.gameId, change)}`,
  );
  return { title, lines: [...lines, ...changes] };
}
