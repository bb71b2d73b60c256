import { buffer } from 'node:stream/consumers';
import type { LogEntry, ReportFormat, Viewer } from '@volya/protocol';
import { isOoc } from '@volya/protocol';
import { roomRecord } from '@volya/room';
import type { Locale } from '@volya/rules/core';
import { wordChapter } from '@volya/text';
import { headingLevel, itemiser } from '@volya/text/report/items';
import type { ReportHead } from '@volya/text/report/report';
import { REPORT_WRITERS } from '@volya/text/report/writers';
import { OUTLINE } from '../commits/commit';
import type { Queries } from '../database/database';
import { nameOfGame } from '../games';
import type { Download } from '../http/download';
import { breathe } from '../limits/breathe';
import { readPicture } from '../pictures/chunks';
import type { LiveRoom } from '../rooms/live-room';
import { WORDS } from '../words';
import { entriesOf, outlineOf, type Span } from './spans';

interface ReportRequest {
  /** Whose log it is: a spectator's for the public version. */
  viewer: Viewer;
  span: Span;
  format: ReportFormat;
  lang: Locale;
  timeZone: string;
  /** Whether talk that is out of character is kept. */
  ooc: boolean;
  onProgress(share: number): void;
}

async function headOf(
  { log, state, wording }: LiveRoom,
  { viewer, span, lang, timeZone }: ReportRequest,
): Promise<ReportHead> {
  const words = WORDS[lang];
  const secrets = viewer.role === 'gm';
  const room = words.label(roomRecord(state).name);
  const contents: ReportHead['contents'] = [];
  for await (const { seq, entry } of outlineOf(log, viewer, span, OUTLINE.chapter)) {
    const level = headingLevel(entry);
    const isInside = !span.opening || (seq > span.from && (seq < span.to || !span.closing));
    if (level && isInside) contents.push({ id: entry.id, level, title: wordChapter(words, wording, entry) });
  }
  const about = [
    span.opening && room,
    nameOfGame(words, { game: state.game, wording }),
    words.t(secrets ? 'report.withSecrets' : 'report.public'),
    timeZone,
  ];
  return {
    words,
    gameId: state.game.id,
    title: span.opening ? wordChapter(words, wording, span.opening) : room,
    subtitle: about.filter(Boolean).join(' · '),
    secrets,
    contents,
  };
}

export async function reportOf(db: Queries, room: LiveRoom, request: ReportRequest): Promise<Download> {
  const { viewer, span, format, timeZone, onProgress } = request;
  const { log, wording } = room;
  const writer = REPORT_WRITERS[format];
  const head = await headOf(room, request);
  const itemOf = itemiser(head.words, wording, timeZone);
  const embedded = new Set<string>();

  /** Once each, or a scene that the story keeps coming back to would swell the page. */
  async function pictureOf(entry: LogEntry): Promise<string | undefined> {
    const id = 'pictureId' in entry && !entry.struck ? entry.pictureId : null;
    if (!id || embedded.has(id)) return undefined;
    embedded.add(id);
    return `data:image/webp;base64,${(await buffer(readPicture(db, room.id, id))).toString('base64')}`;
  }

  async function* content(): AsyncGenerator<string> {
    yield writer.open(head);
    let index = 0;
    for await (const batch of entriesOf(log, viewer, span)) {
      let text = '';
      for (const { seq, entry } of batch) {
        // The report's own title already says what its first entry does.
        if (
          ['help', 'withdrawn'].includes(entry.kind) ||
          (!request.ooc && isOoc(entry)) ||
          (entry.id === span.opening?.id && format !== 'json')
        )
          continue;
        const picture = writer.wantsPictures && 'pictureId' in entry ? await pictureOf(entry) : undefined;
        await breathe();
        text += writer.item({ ...itemOf(entry), picture }, index++);
        // A picture may be far larger than a batch.
        if (picture) {
          yield text;
          text = '';
        }
        onProgress((seq - span.from) / (span.to - span.from + 1));
      }
      yield text;
    }
    yield writer.close;
  }

  return {
    name: `${head.title}.${writer.extension}`,
    type: `${writer.mediaType}; charset=utf-8`,
    content: content(),
  };
}
