import type { EntryOf, Gathered, GaugeChange, LogEntry } from '@volya/protocol';
import { wordFaces, wordGroup, wordTotal, wordValues } from './dice/wording';
import { wordMinutes } from './durations';
import type { GameWording, Wording } from './game-wording';
import { wordCondition, wordThings } from './things';
import { asTerm, type Words } from './words';

export const namesIn = (words: Words, entry: LogEntry) => (id: string) =>
  words.label(entry.cast?.find((who) => who.id === id)?.name ?? '?');

/** "Health 16 → 12", or for a closed enemy, "wounded". */
export function wordChange(
  words: Words,
  game: GameWording,
  { gauge, name, amount, condition }: GaugeChange,
): string {
  if (!amount || amount.from === amount.to) return words.t(`conditions.${condition ?? 'unhurt'}`);
  const moved = `${name ? words.label(name) : game.gauge(words, gauge)} ${amount.from} → ${amount.to}`;
  return condition === 'out' ? `${moved}, ${words.t('conditions.out')}` : moved;
}

/** The character that someone speaks or rolls as, or else they themselves. */
export const speakerOf = (words: Words, { cast, by }: LogEntry): string =>
  words.label(cast?.[0]?.name ?? by.name);

export function wordRequest(
  words: Words,
  game: GameWording,
  { by, contest, check, reason }: EntryOf<'request'>,
): string {
  const asked = words.t('log.asks', {
    by: by.name,
    contest: String(contest),
    what: game.wordCheck(words, check),
  });
  return reason ? `${asked} · ${reason}` : asked;
}

const wordChanges = (words: Words, game: GameWording, entry: LogEntry, changes: GaugeChange[] = []) =>
  changes.map((change) => `${namesIn(words, entry)(change.characterId)}: ${wordChange(words, game, change)}`);

function wordGathered(
  words: Words,
  game: GameWording,
  entry: LogEntry,
  { card, changes, characterIds, cancelled, moved, struck }: Gathered,
): string[] {
  const nameOf = namesIn(words, entry);
  if (!card)
    return struck
      ? []
      : [
          `${words.list(characterIds.map(nameOf))}: ${words.t(moved ? 'log.changedHands' : cancelled ? 'log.calledOff' : 'log.blindResult')}`,
          ...wordChanges(words, game, entry, changes),
        ];
  const { title, lines } = game.wordCard(words, card, nameOf);
  return [title, ...lines, ...wordChanges(words, game, entry, changes)].map((line) =>
    struck ? `${line} (${words.t('log.struck')})` : line,
  );
}

function wordBody(words: Words, game: GameWording, entry: LogEntry): Wording {
  const { t } = words;
  const nameOf = namesIn(words, entry);
  const by = entry.by.name;
  const only = (title: string) => ({ title, lines: [] });
  const cast = (entry.cast ?? []).map(({ name }) => words.label(name));
  const names = words.list(cast);
  switch (entry.kind) {
    case 'card':
      return game.wordCard(words, entry.card, nameOf);
    case 'note':
      return only(game.wordNote(words, entry.note, cast));
    case 'assigned':
      return only(
        entry.to === null
          ? t('log.takenBack', { by, names })
          : t('log.assigned', { by, names, to: entry.to }),
      );
    case 'rest':
      return only(entry.name ? words.label(entry.name) : game.rest(words, entry.rest).told);
    case 'xp': {
      const xp = `${entry.hundredths > 0 ? '+' : ''}${words.hundredths(entry.hundredths)}`;
      return only([t('log.xp', { names, xp }), entry.reason].filter(Boolean).join(' · '));
    }
    case 'house': {
      const rule = game.houseRule(words, entry.key).title;
      return only(t('log.house', { by, rule, value: game.houseValue(words, entry.key, entry.value) }));
    }
    case 'catalogue':
      return only(
        t(entry.removed ? 'log.catalogueRemoved' : 'log.catalogueSaved', {
          by,
          name: words.label(entry.name),
        }),
      );
    case 'chat': {
      const name = speakerOf(words, entry);
      if (entry.emote) return only(`${name} ${entry.text}`);
      return {
        title: entry.to ? t('log.whisper', { name, to: words.label(entry.to) }) : name,
        lines: [entry.text],
      };
    }
    case 'dice': {
      const { read, comment, result } = entry;
      return {
        title: [t('log.rolls', { name: speakerOf(words, entry), read }), comment].filter(Boolean).join(' · '),
        lines: result
          ? [
              ...result.groups.map((group) => `${wordGroup(words, group)}: ${wordFaces(group)}`),
              ...(result.values ? [wordValues(result.values)] : []),
              wordTotal(words, result),
            ]
          : [t('log.blindResult')],
      };
    }
    case 'request':
      return {
        title: wordRequest(words, game, entry),
        lines: entry.rolls.flatMap((roll) => wordGathered(words, game, entry, roll)),
      };
    case 'scene':
    case 'handout':
      return {
        title: t(`log.${entry.kind}`, { title: words.label(entry.title) }),
        lines: entry.text ? [entry.text] : [],
      };
    case 'member':
      return only(t(`log.member.${entry.event}`, { by, name: entry.name, was: entry.was }));
    case 'founded':
    case 'roomRenamed':
    case 'sessionStarted':
    case 'sessionEnded':
      return only(t(`log.${entry.kind}`, { by, name: words.label(entry.name) }));
    case 'fightStarted':
      return only(t('log.fightStarted', { mode: entry.mode }));
    case 'round':
      return only(t('fight.round', { round: entry.round }));
    case 'fightEnded': {
      const { recap = [] } = entry;
      const fallen = recap.flatMap(({ name, out }) => (out ? words.label(name) : []));
      const standing = recap.flatMap(({ name, out, health }) =>
        health && !out ? `${words.label(name)} ${health.value}/${health.max}` : [],
      );
      const lines = [
        ...(fallen.length > 0 ? [t('log.fell', { names: words.list(fallen) })] : []),
        ...(standing.length > 0 ? [t('log.standing', { names: standing.join(', ') })] : []),
      ];
      return { title: t('log.fightEnded', { rounds: entry.rounds }), lines, outcomes: lines };
    }
    case 'timeLimit':
      return only(
        entry.minutes === null
          ? t('log.noTimeLimit', { by })
          : t('log.timeLimit', { by, time: wordMinutes(words, entry.minutes) }),
      );
    case 'lapsed':
      return only(t(`log.lapsed.${entry.what}`, { names, count: cast.length }));
    case 'sided':
      return only(t('log.sided', { names, side: entry.side }));
    case 'condition': {
      const what = wordCondition(words, {
        name: entry.name,
        value: entry.turns ?? undefined,
        modifier: entry.modifier,
      });
      return only(t(entry.on ? 'log.conditionOn' : 'log.conditionOff', { names, what }));
    }
    case 'things':
      return only(wordThings(words, entry, names));
    case 'initiative':
      return {
        title: t('log.initiative'),
        lines: entry.rolls.map(
          ({ characterId, die, trait }) =>
            `${nameOf(characterId)}: ${die} ${trait === null ? '+ ?' : `${asTerm(trait)} = ${die + trait}`}`,
        ),
      };
    default:
      return only(t(`log.notices.${entry.kind}`, { by, names, count: cast.length }));
  }
}

export function wordEntry(words: Words, game: GameWording, entry: LogEntry): Required<Wording> {
  const { title, lines, outcomes = lines.slice(-1) } = wordBody(words, game, entry);
  const changes = wordChanges(words, game, entry, entry.changes);
  return { title, lines: [...lines, ...changes], outcomes: [...outcomes, ...changes] };
}

/** What a fight, a session, a scene or a round is called in a table of contents. */
export function wordChapter(words: Words, game: GameWording, entry: LogEntry): string {
  switch (entry.kind) {
    case 'sessionStarted':
      return words.label(entry.name);
    case 'scene':
      return words.label(entry.title);
    case 'fightStarted':
      return entry.foes.length > 0
        ? words.t('log.fightWith', { foes: entry.foes.map(words.label).join(', ') })
        : words.t('log.fight');
    default:
      return wordBody(words, game, entry).title;
  }
}

/** Says that an entry is undone, is not for everyone, or is no ordinary line or roll. */
export function wordFlags({ t }: Words, entry: LogEntry): string[] {
  const { struck, secrecy, revealed, copy } = entry;
  return [
    struck && t('log.struck'),
    revealed || copy ? t('log.secrets.revealed') : secrecy && t(`log.secrets.${secrecy}`),
    entry.kind === 'chat' && entry.ooc && t('log.ooc'),
    entry.kind === 'chat' && entry.corrected && t('lines.corrected'),
    entry.kind === 'dice' && entry.attached && t('log.attached'),
  ].flatMap((flag) => flag || []);
}
