import { LIMITS, type Page } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { GM_ONLY } from '../log/stored-entry';
import { joinAudiences, pictureFor, takeBackPicture } from '../pictures/pictures';
import { requireGm } from '../rights';
import { required } from '../state/state';
import { amend } from './amendments';
import { fileAway } from './folders';
import {
  asLogged,
  canRead,
  canWrite,
  digestOf,
  handedOut,
  leftToGm,
  pageFor,
  picturesIn,
  requireNoSecrets,
  withLinksFor,
} from './reading';
import { rewoven } from './reweave';

/** What is to be stored of an edit of a page or a scene. `was` is as its sender had read it. */
export function vetEdit(draft: Draft, current: Page | undefined, page: Page, was: Page | undefined): Page {
  const { state, context, byGm } = draft;
  const read = current && pageFor(state, context.caller, current);
  if (read && was && !dequal(read, was) && !dequal(read, page)) refuse('editedMeanwhile');
  if (page.text.length > Math.max(LIMITS.pageLength, read?.text.length ?? 0))
    refuse('tooLong', { max: LIMITS.pageLength });
  // Showing a picture makes it public, so a writer may add only one that they can fetch.
  const had = new Set(read && picturesIn(read));
  for (const id of picturesIn(page))
    if (!had.has(id) && pictureFor(state, context.caller, id).kind !== 'illustration')
      refuse('noSuchPicture');
  if (byGm) return page;
  requireNoSecrets(page.text);
  return current
    ? { ...page, text: rewoven(current.text, page.text, (line) => withLinksFor(state, context.caller, line)) }
    : page;
}

function requireReadable({ state, context }: Draft, id: string) {
  return canRead(state, context.caller, id) ? required(state.handouts, id) : refuse('noSuchHandout');
}

/** A page that the caller may give away or remove. */
function requireOwnPage(draft: Draft, id: string) {
  const page = draft.state.handouts.get(id);
  if (page?.authorId !== draft.memberId) requireGm(draft);
  return page ?? refuse('noSuchHandout');
}

export function addPage(draft: Draft, page: Page, more: { recap?: true } = {}): string {
  const { state, byGm, memberId, context } = draft;
  if (
    !byGm &&
    [...state.handouts.values()].filter(({ authorId }) => authorId === memberId).length >= LIMITS.pagesEach
  )
    refuse('listFull', { list: 'ownPages', max: LIMITS.pagesEach });
  const id = context.newId();
  draft.put('handouts', id, {
    id,
    addedAt: context.now,
    ...page,
    ...more,
    ...(!byGm && { authorId: memberId }),
  });
  return id;
}

export const pageHandlers = {
  'handout.save'(draft, { handoutId, page, was, folderId }) {
    if (handoutId === undefined) {
      const id = addPage(draft, vetEdit(draft, undefined, page, was));
      return folderId === undefined ? undefined : fileAway(draft, id, folderId);
    }
    const current = requireReadable(draft, handoutId);
    if (!canWrite(draft.state, draft.context.caller, handoutId)) refuse('notYourPage');
    const edited = vetEdit(draft, current, page, was);
    draft.put('handouts', handoutId, { ...current, ...edited });
    if (handedOut(draft.state, handoutId)) amend(draft, handoutId, current, edited);
  },

  'handout.give'(draft, { handoutId, to: named, only, writable }) {
    const page = requireOwnPage(draft, handoutId);
    const nameOf = (id: string) => draft.state.members.get(id)?.name ?? refuse('noSuchMember');
    if (named !== 'all') named.forEach(nameOf);
    const chosen = joinAudiences(named, draft.byGm ? [] : [draft.memberId]);
    const { audience: had = [], ...before } = handedOut(draft.state, handoutId) ?? {};
    const audience = joinAudiences(only ? [] : had, chosen);
    const isWritable = writable ?? 'writable' in before;
    draft.put('recipients', handoutId, { audience, ...(isWritable && { writable: true }) });
    // Those who keep it while others gain or lose it are not handed it again, which would tell them of the change.
    const isChange = only && (!dequal(had, audience) || isWritable !== 'writable' in before);
    const isNewTo = (id: string) => had !== 'all' && !had.includes(id);
    const to = !isChange ? chosen : chosen === 'all' ? (had === 'all' ? [] : chosen) : chosen.filter(isNewTo);
    if (isChange) for (const id of digestOf(page).pictureIds) takeBackPicture(draft, id);
    if (to.length === 0) return draft.requireChange();
    const body = { kind: 'handout', handoutId, ...asLogged(page, LIMITS.chatLength) } as const;
    if (to === 'all') return void draft.logForms([{ audience: to, body }]);
    // Each of the chosen learns that it is not for everyone, but not who else has it.
    const secret = { ...body, secrecy: 'private' } as const;
    draft.logForms([
      { audience: GM_ONLY, body: { ...secret, to: to.map(nameOf) } },
      { audience: to, body: secret },
    ]);
  },

  'handout.remove'(draft, { handoutId }) {
    const left = requireOwnPage(draft, handoutId);
    const kept = !draft.byGm && leftToGm(left);
    if (kept) draft.put('handouts', handoutId, kept);
    else for (const table of ['handouts', 'filing'] as const) draft.remove(table, handoutId);
    const given = draft.state.recipients.get(handoutId);
    if (given) draft.put('recipients', handoutId, { ...given, removed: true });
  },
} satisfies Partial<Handlers>;
