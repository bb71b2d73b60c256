import { type Addressee, commandIn, type EntryBody } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { isHidden } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireOwn } from '../rights';
import { readAddressee, recipientOf } from './addressees';
import { requireOpenWords } from './open-words';
import { roll } from './rolling';

type Speaker = Pick<EntryBody, 'cast'>;

function whisper(draft: Draft, speaker: Speaker, addressee: Addressee, text: string): void {
  const { to, memberId } = recipientOf(draft.state, addressee);
  const body = {
    kind: 'chat',
    ...speaker,
    text: requireOpenWords(text) || refuse('nothingToSay'),
    to,
    secrecy: 'private',
  } as const;
  draft.logForms([{ audience: memberId === null ? [draft.memberId] : [draft.memberId, memberId], body }]);
}

/** Someone hidden may only roll in secret. */
function requireVoice(draft: Draft, characterId: string | undefined, isSecret = false): void {
  if (characterId === undefined) return;
  const { name } = requireOwn(draft, characterId);
  if (isHidden(draft.state, characterId) && !isSecret) refuse('isHidden', { name });
}

/** How forums mark talk that is out of character. */
const isInDoubleBrackets = (text: string) =>
  text.startsWith('((') && text.endsWith('))') && !text.includes('((', 3);

export const chatHandlers = {
  'chat.post'(draft, { text, characterId, ooc, roll: formula }) {
    requireVoice(draft, characterId);
    requireOpenWords(text);
    const manner =
      ooc || isInDoubleBrackets(text) ? { ooc: true as const } : draft.describe([characterId ?? []].flat());
    draft.logForms([{ audience: 'all', body: { kind: 'chat', ...manner, text, post: true } }]);
    if (formula) roll(draft, characterId, formula, 0, { attached: true });
  },

  'chat.send'(draft, { text, characterId, to }) {
    const { command, offset } = commandIn(to ? '' : text);
    requireVoice(draft, characterId, command === 'private' || command === 'blind');
    const speaker = (): Speaker => (characterId === undefined ? {} : draft.describe([characterId]));
    if (to) return whisper(draft, speaker(), to, text);
    const say = (said: string, manner: { emote?: true; ooc?: true } = {}) =>
      void draft.logForms([
        {
          audience: 'all',
          body: {
            kind: 'chat',
            ...(!manner.ooc && speaker()),
            text: said || refuse('nothingToSay'),
            ...manner,
          },
        },
      ]);
    if (!text.startsWith('/'))
      return say(requireOpenWords(text), isInDoubleBrackets(text) ? { ooc: true } : {});
    if (text.startsWith('//')) return say(requireOpenWords(text).slice(1));
    switch (command) {
      case 'roll':
        return roll(draft, characterId, text, offset);
      case 'private':
      case 'blind':
        return roll(draft, characterId, text, offset, { secrecy: command });
      case 'odds':
        return refuse('dice.oddsOnPage');
      case 'emote':
        return say(requireOpenWords(text.slice(offset).trim()), { emote: true });
      case 'ooc':
        return say(requireOpenWords(text.slice(offset).trim()), { ooc: true });
      case 'whisper': {
        const { addressee, message } = readAddressee(draft.state, text.slice(offset).trim());
        return whisper(draft, speaker(), addressee, message);
      }
      case 'help':
        return void draft.logForms([
          { audience: [draft.memberId], body: { kind: 'help', secrecy: 'private' } },
        ]);
      case undefined:
        return refuse('noSuchChatCommand', { name: text.slice(0, Math.min(offset, 21)) });
    }
  },
} satisfies Partial<Handlers>;
