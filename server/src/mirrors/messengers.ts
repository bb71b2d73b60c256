import { type MirrorService, mirrorSchemas } from '@volya/protocol';
import { type Locale, parseOrRefuse, refuse } from '@volya/rules/core';
import type { Answer, Outbound } from '../errands/outbound';

/** Where a mirror posts. */
export interface Mirror {
  url: string;
  /** The part of the address that must be shown to nobody. */
  secret: string;
  chat?: string;
  lang: Locale;
}

interface Service {
  /** In UTF-16 units, which is never fewer than the service counts. */
  length: number;
  /** Between messages: Discord takes 30 a minute in a channel, and Telegram 20 in a group. */
  gapMs: number;
  read(input: unknown): Mirror;
  /** Makes one letter inert. */
  escaped(letter: string): string;
  message(text: string, mirror: Mirror): object;
}

const SUPPRESS_EMBEDS = 4;
const WORD_JOINER = '\u2060';

const addressIn = (text: string, field: string): URL => {
  const typed = text.replace(/^<(.*)>$/, '$1');
  const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
  return url && /^https?:$/.test(url.protocol) ? url : refuse('badMirror', { field });
};

export const SERVICES: Record<MirrorService, Service> = {
  discord: {
    length: 2000,
    gapMs: 2000,
    read(input) {
      const { webhook, lang } = parseOrRefuse(mirrorSchemas.discord, input);
      const url = addressIn(webhook, 'webhook');
      const [, secret = refuse('badMirror', { field: 'webhook' })] =
        /^\/api\/(?:v\d+\/)?webhooks\/\d+\/([\w-]+)\/?$/.exec(url.pathname) ?? [];
      // Or Discord answers before it knows whether the message was saved.
      url.searchParams.set('wait', 'true');
      return { url: url.href, secret, lang };
    },
    escaped: (letter) =>
      '\\*_~`|<>#-[]:.'.includes(letter) ? `\\${letter}` : letter === '@' ? `@${WORD_JOINER}` : letter,
    message: (content) => ({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  },
  telegram: {
    length: 4096,
    gapMs: 3000,
    read(input) {
      const { token, chat, server, lang } = parseOrRefuse(mirrorSchemas.telegram, input);
      const [secret = refuse('badMirror', { field: 'token' })] = /\d+:[\w-]+/.exec(token) ?? [];
      const [, id, name] =
        /^(?:(-?\d+)|(?:@|(?:https:\/\/)?t\.me\/)?([a-z]\w{3,}))$/i.exec(chat.replace(/^[−–—]/, '-')) ??
        refuse('badMirror', { field: 'chat' });
      const { href } = new URL(
        `/bot${secret}/sendMessage`,
        addressIn(server || 'api.telegram.org', 'server'),
      );
      return { url: href, secret, chat: id ?? `@${name}`, lang };
    },
    // With no parse mode there is no markup, but a name after an at sign would still ping, and a slash make a command.
    escaped: (letter) => ('@/'.includes(letter) ? letter + WORD_JOINER : letter),
    message: (text, { chat }) => ({ chat_id: chat, text, link_preview_options: { is_disabled: true } }),
  },
};

/** A text made inert, in pieces that each fit a message. They break at a space where there is one near. */
export function piecesOf(service: MirrorService, text: string): string[] {
  const { length, escaped } = SERVICES[service];
  const pieces: string[] = [];
  let piece = '';
  // Through bytes, since a service refuses half of a surrogate pair.
  for (const letter of Buffer.from(text).toString()) {
    const next = escaped(letter);
    if (piece.length + next.length > length) {
      const cut = /\s\S{0,100}$/.exec(piece)?.index ?? piece.length;
      pieces.push(piece.slice(0, cut));
      piece = piece.slice(cut).trimStart();
    }
    piece += next;
  }
  return [...pieces, piece].filter((each) => each.trim());
}

const MOST_SAID = 200;

export async function post(
  outbound: Outbound,
  service: MirrorService,
  mirror: Mirror,
  text: string,
): Promise<Answer> {
  const { failure, restMs } = await outbound.post(service, {
    url: mirror.url,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(SERVICES[service].message(text, mirror)),
  });
  const said = failure?.said?.replaceAll(mirror.secret, '…').slice(0, MOST_SAID);
  return {
    failure: failure && { ...failure, ...(said && { said }) },
    restMs: Math.max(restMs, SERVICES[service].gapMs),
  };
}
