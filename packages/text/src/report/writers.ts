import type { ReportFormat } from '@volya/protocol';
import { bbcode } from './bbcode';
import { html } from './html';
import { markdown } from './markdown';
import type { ReportWriter } from './report';

/** Each entry as the protocol gives it, with its wording beside it. */
const json: ReportWriter = {
  extension: 'json',
  mediaType: 'application/json',
  open({ words, gameId, title, secrets }) {
    const head = { format: 'volya-report', version: 1, game: gameId, language: words.locale, title, secrets };
    return `${JSON.stringify(head).slice(0, -1)},"entries":[`;
  },
  item: ({ entry, title, lines }, index) =>
    `${index > 0 ? ',' : ''}\n${JSON.stringify({ ...entry, wording: { title, lines } })}`,
  close: '\n]}\n',
};

export const REPORT_WRITERS: Record<ReportFormat, ReportWriter> = { html, markdown, bbcode, json };
