import type { EntryBody, Secrecy } from '@volya/protocol';
import { foldText, type Label, LOCALES, labelIn, refuse } from '@volya/rules/core';
import { rollNotation } from '@volya/rules/notation/roll';
import { isHidden, ownerOf } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { GM_ONLY } from '../log/stored-entry';
import { requireOwn } from '../rights';
import { CHAT_COMMANDS, NAMES_FOR_THE_GM } from './vocabulary';

type Speaker = Pick<EntryBody, 'cast'>;

/** `offset` is where the expression starts in what was typed, so that an error points at the right place. */
function roll(draft: Draft, speaker: Speaker, text: string, offset: number, secrecy?: Secrecy): void {
  const rolled = rollNotation(text.slice(offset), draft.context.rollDie);
  if (!rolled.ok) {
    const position = offset + rolled.position;
    refuse(`dice.${rolled.code}`, {
      position,
      place: `${text.slice(Math.max(0, position - 20), position)}▸${text.slice(position, position + 10)}`,
    });
  }
  const { read, comment, total, groups } = rolled;
  const body = {
    kind: 'dice',
    ...speaker,
    read,
    comment,
    result: { total, groups },
    ...(secrecy && { secrecy }),
  } as const;
  const roller = [draft.memberId];
  if (secrecy === 'blind')
    draft.logForms([
      { audience: GM_ONLY, body },
      { audience: roller, body: { ...body, result: null } },
    ]);
  else draft.logForms([{ audience: secrecy ? roller : 'all', body }]);
}

/** Whom a whisper is for: the member, or the player of the character, with the longest name that the text starts with. */
function addresseeOf({ state }: Draft, text: string) {
  const named = (to: Label, memberId: string | null, names = LOCALES.map((locale) => labelIn(to, locale))) =>
    names.map((name) => ({ name, to, memberId }));
  const theGm = named(NAMES_FOR_THE_GM.label, null, NAMES_FOR_THE_GM.typed);
  const candidates = [
    ...theGm,
    ...[...state.members.values()].flatMap(({ id, name }) => named(name, id)),
    ...[...state.characters.values()].flatMap(({ id, name, side }) =>
      side === 'party' ? named(name, ownerOf(state, id)) : [],
    ),
  ];
  const typed = text.replace(/^["«@]/, '');
  const matches = candidates
    .filter(
      ({ name }) =>
        foldText(typed.slice(0, name.length)) === foldText(name) &&
        /^["»]?[:,]?(\s|$)/.test(typed.slice(name.length)),
    )
    .sort((a, b) => b.name.length - a.name.length);
  // Or a player could call themselves "GM" and get what is whispered to the GM. Quotes reach such a name.
  const found = (typed === text && matches.find((each) => theGm.includes(each))) || matches[0];
  return found
    ? {
        ...found,
        message: typed
          .slice(found.name.length)
          .replace(/^["»]?[:,]?/, '')
          .trim(),
      }
    : refuse('noSuchAddressee');
}

function whisper(draft: Draft, speaker: Speaker, text: string): void {
  const { to, memberId, message } = addresseeOf(draft, text);
  const body = {
    kind: 'chat',
    ...speaker,
    text: message || refuse('nothingToSay'),
    to,
    secrecy: 'private',
  } as const;
  draft.logForms([{ audience: memberId === null ? [draft.memberId] : [draft.memberId, memberId], body }]);
}

function speakerOf(draft: Draft, characterId: string | undefined): Speaker {
  if (characterId === undefined) return {};
  const { name } = requireOwn(draft, characterId);
  return isHidden(draft.state, characterId) ? refuse('isHidden', { name }) : draft.describe([characterId]);
}

export const chatHandlers = {
  'chat.send'(draft, { text, characterId }) {
    const speaker = speakerOf(draft, characterId);
    const say = (said: string, emote?: true) =>
      void draft.logForms([
        {
          audience: 'all',
          body: { kind: 'chat', ...speaker, text: said || refuse('nothingToSay'), ...(emote && { emote }) },
        },
      ]);
    if (!text.startsWith('/')) return say(text);
    if (text.startsWith('//')) return say(text.slice(1));

    const word = /^\/(\p{L}*)/u.exec(text)?.[1] ?? '';
    const offset = word.length + 1;
    switch (CHAT_COMMANDS.get(word.toLowerCase())) {
      case 'roll':
        return roll(draft, speaker, text, offset);
      case 'private':
        return roll(draft, speaker, text, offset, 'private');
      case 'blind':
        return roll(draft, speaker, text, offset, 'blind');
      case 'emote':
        return say(text.slice(offset).trim(), true);
      case 'whisper':
        return whisper(draft, speaker, text.slice(offset).trim());
      case 'help':
        return void draft.logForms([
          { audience: [draft.memberId], body: { kind: 'help', secrecy: 'private' } },
        ]);
      case undefined:
        // `/д20` and `/3d6` are rolls with no command.
        return /^\/(?:[\d(]|[dдк]\s*[\d%(]|[dд][fф](?!\p{L}))/iu.test(text)
          ? roll(draft, speaker, text, 1)
          : refuse('noSuchChatCommand', { name: `/${word.slice(0, 20)}` });
    }
  },
} satisfies Partial<Handlers>;
