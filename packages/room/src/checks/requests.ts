import type { EntryBody, Gathered, Secrecy } from '@volya/protocol';
import { type Data, type Game, parseOrRefuse, type Table } from '@volya/rules/core';
import { isClosed, isHidden, ownerOf } from '../characters/figures';
import type { Draft } from '../draft';
import { publicBody, publicRoll } from '../log/redact';
import { type Audience, type EntryForm, GM_ONLY } from '../log/stored-entry';
import type { RollPrompt } from '../state/records';
import type { Reading, RoomState } from '../state/state';
import { tableOf } from '../table';

export const rollPrompts = (state: Reading<'prompts'>): RollPrompt[] =>
  [...state.prompts.values()].filter((prompt) => prompt.kind === 'roll');

export const withoutNumber = (game: Game, check: Data): Data => game.withoutNumber?.(check) ?? check;

/** The prompts that were put together with this one, itself included, in their order. */
export const groupOf = (state: Reading<'prompts'>, { groupId }: RollPrompt): RollPrompt[] =>
  rollPrompts(state)
    .filter((prompt) => prompt.groupId === groupId)
    .sort((a, b) => a.place - b.place);

/** The unanswered prompts that were put together with this one, to characters of the same player. */
export function othersOfPlayer(state: RoomState, prompt: RollPrompt): RollPrompt[] {
  const playerOf = ({ characterId }: RollPrompt) => state.members.get(ownerOf(state, characterId) ?? '');
  return groupOf(state, prompt).filter(
    (other) => other !== prompt && !other.sealed && playerOf(other) === playerOf(prompt),
  );
}

/** The forms of a request's card. In a secret one each player is told of their own characters alone. */
export function requestForms(state: RoomState, body: EntryBody, secrecy: Secrecy | undefined): EntryForm[] {
  const shown = secrecy ? null : publicBody(state, body);
  if (shown)
    return [
      { audience: GM_ONLY, body },
      { audience: 'all', body: shown },
    ];
  const secret = { ...body, secrecy: secrecy ?? 'blind' };
  const owners = new Set(body.cast?.flatMap(({ id }) => ownerOf(state, id) ?? []));
  // A contest is shared by its two sides, unless one of them is hidden.
  const knows = (owner: string, id: string) =>
    ownerOf(state, id) === owner || (body.kind === 'request' && body.contest && !isHidden(state, id));
  const own = [...owners].map((owner): EntryForm => {
    const cast = body.cast?.filter(({ id }) => knows(owner, id)) ?? [];
    return {
      audience: [owner],
      body: {
        ...secret,
        cast,
        ...(secret.kind === 'request' && {
          contest: secret.contest && cast.length > 1,
          check: secret.secrecy === 'blind' ? withoutNumber(state.game, secret.check) : secret.check,
        }),
      },
    };
  });
  return [{ audience: GM_ONLY, body: secret }, ...own];
}

/** What one form's readers get of a roll. */
function rollFor(
  state: RoomState,
  roll: Gathered,
  { secrecy, cast = [] }: EntryBody,
  audience: Audience,
): Gathered[] {
  if (audience !== 'all' && audience.length === 0) return [roll];
  const characterIds = roll.characterIds.filter((id) => cast.some((who) => who.id === id));
  if (characterIds.length === 0) return [];
  const [shown] =
    secrecy === 'blind' || characterIds.length < roll.characterIds.length ? [] : publicRoll(state, roll);
  // What a roll cost shows on the gauge anyway.
  const changes = roll.changes?.filter(
    ({ characterId }) => characterIds.includes(characterId) && !isClosed(state, characterId),
  );
  return [
    shown ?? {
      promptId: roll.promptId,
      characterIds,
      card: null,
      ...(changes?.length && { changes }),
      ...(roll.cancelled && { cancelled: true }),
    },
  ];
}

function gather(draft: Draft, entryId: string, roll: Gathered): void {
  draft.marks.push({ entryId, promptId: roll.promptId });
  draft.revise(entryId, (body, audience) => {
    const added = rollFor(draft.state, roll, body, audience);
    return body.kind === 'request' && added.length > 0 ? { ...body, rolls: [...body.rolls, ...added] } : body;
  });
}

/** A table whose cards land on the request's card, if there is one, and not in the log. */
function gatheringTable(draft: Draft, { id: promptId, entryId }: RollPrompt): Table {
  const table = tableOf(draft);
  if (entryId === null) return table;
  return Object.assign(table, {
    tell(card: Data, characterIds: readonly string[]) {
      const { changes } = draft.describe(characterIds);
      gather(draft, entryId, {
        promptId,
        characterIds: [...characterIds],
        card,
        ...(changes && { changes }),
      });
    },
  });
}

/** A contest cannot go on with one side. */
function close(draft: Draft, prompt: RollPrompt): RollPrompt[] {
  const closed = prompt.contest ? groupOf(draft.state, prompt) : [prompt];
  for (const { id } of closed) draft.remove('prompts', id);
  return closed;
}

export function cancelRoll(draft: Draft, prompt: RollPrompt): void {
  const characterIds = close(draft, prompt).map(({ characterId }) => characterId);
  if (prompt.entryId !== null && characterIds.length > 0)
    gather(draft, prompt.entryId, { promptId: prompt.id, characterIds, card: null, cancelled: true });
}

export function dropRollsOf(draft: Draft, characterId: string): void {
  for (const prompt of rollPrompts(draft.state))
    if (prompt.characterId === characterId) cancelRoll(draft, prompt);
}

/** A side of a contest is sealed until the other has answered too, and then both roll (D19). */
export function answerRoll(draft: Draft, prompt: RollPrompt, answer: Data): void {
  const { game } = draft.state;
  const table = gatheringTable(draft, prompt);
  const given = parseOrRefuse(game.schemas.check, { ...prompt.check, ...answer });
  const check = prompt.free ? given : game.asAsked(prompt.check, given);
  game.vetCheck(table, prompt.characterId, check);
  draft.put('prompts', prompt.id, { ...prompt, sealed: check });

  const [first, second] = groupOf(draft.state, prompt);
  if (!prompt.contest) {
    close(draft, prompt);
    game.check(table, prompt.characterId, check);
  } else if (first?.sealed && second?.sealed) {
    close(draft, prompt);
    game.contest(
      table,
      { id: first.characterId, check: first.sealed },
      { id: second.characterId, check: second.sealed },
    );
  }
}
