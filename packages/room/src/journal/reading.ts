import { LINK, type LinkKind, linesOf, type Page, type PageLine, type Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { isInSight } from '../characters/figures';
import { isAmong } from '../log/stored-entry';
import { remembering } from '../remembering';
import { shownSceneId } from '../scenes/shown';
import type { Records } from '../state/records';
import type { Reading } from '../state/state';

export const READ_FOR_PAGES = ['handouts', 'recipients', 'scenes', 'stage', 'visibility', 'met'] as const;
type State = Reading<(typeof READ_FOR_PAGES)[number]>;

/** A text's lines, with the blank one that a secret block would leave behind counted as part of it. */
export function secretLinesOf(text: string): PageLine[] {
  let [wasBlank, wasSecret] = [true, false];
  return linesOf(text).map((line) => {
    const isBlank = line.text.trim() === '';
    wasSecret = line.secret || (wasSecret && wasBlank && isBlank);
    if (!wasSecret) wasBlank = isBlank;
    return { ...line, secret: wasSecret };
  });
}

export const publicTextOf = (text: string): string =>
  secretLinesOf(text)
    .flatMap((line) => (line.secret ? [] : line.text))
    .join('\n')
    .trim();

/** A player could never read such a block again, so it is refused and stays in their draft. */
export function requireNoSecrets(text: string): void {
  if (linesOf(text).some(({ secret }) => secret)) refuse('secretBlock');
}

/** Whom a page is handed out to. One that its player removed, and that the GM kept, is nobody's. */
export function handedOut(state: Reading<'recipients'>, id: string): Records['recipients'] | undefined {
  const given = state.recipients.get(id);
  return given?.removed ? undefined : given;
}

export function canRead(state: Reading<'handouts' | 'recipients'>, viewer: Viewer, id: string): boolean {
  const page = state.handouts.get(id);
  const { audience = [] } = handedOut(state, id) ?? {};
  return page !== undefined && (page.authorId === viewer.memberId || isAmong(viewer, audience));
}

export const canWrite = (state: State, viewer: Viewer, id: string): boolean =>
  canRead(state, viewer, id) &&
  (viewer.role === 'gm' ||
    state.handouts.get(id)?.authorId === viewer.memberId ||
    handedOut(state, id)?.writable === true);

/** For someone who is no GM. Rolls, encounters and loot are the GM's buttons. */
function canFollow(state: State, viewer: Viewer, kind: LinkKind, id: string): boolean {
  if (kind === 'page') return canRead(state, viewer, id);
  if (kind === 'scene') return shownSceneId(state) === id;
  return kind === 'picture' || (kind === 'character' && (state.met.has(id) || isInSight(state, id)));
}

const withLinks = (text: string, keeps: (kind: LinkKind, id: string) => boolean) =>
  text.replace(LINK, (link, label: string, kind: LinkKind, id: string) => (keeps(kind, id) ? link : label));

/** Each link to something that is secret from this reader, or gone, is left as its bare words. */
export const withLinksFor = (state: State, viewer: Viewer, text: string): string =>
  withLinks(text, (kind, id) => canFollow(state, viewer, kind, id));

export const pageFor = (state: State, viewer: Viewer, { title, text, pictureId }: Page): Page => ({
  title,
  pictureId,
  text: viewer.role === 'gm' ? text : withLinksFor(state, viewer, publicTextOf(text)),
});

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

const wholeVersionOf = remembering(({ title, pictureId, text }: Page) =>
  hashOf(JSON.stringify([title, pictureId]) + text),
);

export const picturesIn = ({ pictureId, text }: Pick<Page, 'pictureId' | 'text'>) => [
  ...(pictureId ? [pictureId] : []),
  ...[...text.matchAll(LINK)].flatMap(([, , kind, id = '']) => (kind === 'picture' ? id : [])),
];

/** What is known of a page's public part without knowing its reader. */
export const digestOf = remembering(({ title, pictureId, text }: Page) => {
  const open = publicTextOf(text);
  const links = [...open.matchAll(LINK)].map(([, label, kind, id = '']) => ({
    label,
    kind: kind as LinkKind,
    id,
  }));
  const bare = withLinks(open, () => false);
  const pictureIds = picturesIn({ pictureId, text: open });
  return { links, pictureIds, length: bare.length, hash: hashOf(JSON.stringify([title, pictureId]) + bare) };
});

/** A hash and not a counter, in which an edit of a secret would leave a gap. */
export function versionFor(state: State, viewer: Viewer, page: Page): string {
  if (viewer.role === 'gm') return wholeVersionOf(page);
  const { hash, links } = digestOf(page);
  const followed = links.filter(({ kind, id }) => canFollow(state, viewer, kind, id));
  return followed.length > 0 ? hashOf(hash + JSON.stringify(followed)) : hash;
}

/** How a page goes in the log: its public part with no links, cut short if it is long. */
export function asLogged({ title, text, pictureId }: Page, maxLength: number): Page {
  const bare = withLinks(publicTextOf(text), () => false);
  return { title, pictureId, text: bare.length > maxLength ? `${bare.slice(0, maxLength - 1)}…` : bare };
}

/** What stays with the GM of a page that its player does away with: all of it, if the GM has written secrets in it. */
export const leftToGm = ({
  authorId: _author,
  ...page
}: Records['handouts']): Records['handouts'] | undefined =>
  linesOf(page.text).some(({ secret }) => secret) ? page : undefined;
