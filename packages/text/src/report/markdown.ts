import { printable, type ReportWriter } from './report';

/** One line, with all that any common dialect would act on escaped: marks, tags, list numbers, bare links and mentions. */
const line = (raw: string) =>
  raw
    .trim()
    .replace(/[\\`*_[\]<>#|~&$^@{}]|:(?=\/\/|\w+:)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');

const linesOf = (raw: string) => printable(raw).split('\n').map(line).filter(Boolean);
const inline = (raw: string) => linesOf(raw).join(' ');

export const markdown: ReportWriter = {
  extension: 'md',
  mediaType: 'text/markdown',
  open: ({ title, subtitle }) => `# ${inline(title)}\n\n${inline(subtitle)}\n\n`,

  item({ entry, level, title, lines, day, time, flags }) {
    const strike = (text: string) => (entry.struck ? `~~${text}~~` : text);
    const body = lines.flatMap(linesOf).map(strike);
    const heading = level
      ? `${'#'.repeat(level)} ${inline(title)}`
      : [
          `\`${time}\``,
          strike(body.length > 0 ? `**${inline(title)}**` : inline(title)),
          ...flags.map((flag) => `_(${flag})_`),
        ].join(' ');
    // Two spaces at a line's end keep the lines apart.
    const quote = body.map((text) => `> ${text}`).join('  \n');
    return [day && `_${day}_`, heading, quote].flatMap((block) => (block ? `${block}\n\n` : [])).join('');
  },

  close: '',
};
