import { type Addressee, NAMES_FOR_THE_GM } from '@volya/protocol';
import { foldText, type Label, LOCALES, labelIn, refuse } from '@volya/rules/core';
import { isPlayers, playerOf } from '../characters/figures';
import type { RoomState } from '../state/state';

/** What the log calls an addressee, and the member who gets the whisper besides the GMs. */
export function recipientOf(state: RoomState, addressee: Addressee): { to: Label; memberId: string | null } {
  if (addressee === 'gm') return { to: NAMES_FOR_THE_GM.label, memberId: null };
  if ('memberId' in addressee) {
    const { id, name } = state.members.get(addressee.memberId) ?? refuse('noSuchAddressee');
    return { to: name, memberId: id };
  }
  const character = state.characters.get(addressee.characterId);
  if (!character || !isPlayers(state, character.id)) refuse('noSuchAddressee');
  return { to: character.name, memberId: playerOf(state, character.id) };
}

function namesIn(state: RoomState): { name: string; addressee: Addressee }[] {
  const named = (label: Label, addressee: Addressee) =>
    LOCALES.map((locale) => ({ name: labelIn(label, locale), addressee }));
  return [
    ...NAMES_FOR_THE_GM.typed.map((name) => ({ name, addressee: 'gm' as const })),
    ...[...state.members.values()].flatMap(({ id, name }) => named(name, { memberId: id })),
    ...[...state.characters.values()].flatMap(({ id, name }) =>
      isPlayers(state, id) ? named(name, { characterId: id }) : [],
    ),
  ];
}

/** Splits a typed whisper into whom it is for and what it says. Anyone may take any name, so nothing is guessed. */
export function readAddressee(state: RoomState, text: string): { addressee: Addressee; message: string } {
  const isQuoted = /^["«“„]/.test(text);
  const typed = text.replace(/^["«“„@]/, '');
  const ending = isQuoted ? /^["»”“][:,]?(\s|$)/ : /^[:,]?(\s|$)/;
  const matches = namesIn(state).filter(
    ({ name }) =>
      foldText(typed.slice(0, name.length)) === foldText(name) && ending.test(typed.slice(name.length)),
  );
  // Or a player could call themselves "GM" and stop every whisper to the GM. Quotes reach such a name.
  const preferred = matches.filter(({ addressee }) => (addressee === 'gm') !== isQuoted);
  const [found = refuse('noSuchAddressee'), ...others] = preferred.length > 0 ? preferred : matches;

  const { memberId } = recipientOf(state, found.addressee);
  if (
    others.some(
      ({ name, addressee }) =>
        name.length !== found.name.length || recipientOf(state, addressee).memberId !== memberId,
    )
  )
    refuse('ambiguousAddressee', { name: found.name });
  return { addressee: found.addressee, message: typed.slice(found.name.length).replace(ending, '').trim() };
}
