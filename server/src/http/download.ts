import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

export interface Download {
  /** As a user wrote it. */
  name: string;
  type: string;
  content: AsyncIterable<string | Buffer>;
}

/** RFC 8187. The way through UTF-8 mends half of a surrogate pair, on which the encoder would throw. */
const encodeName = (name: string) =>
  encodeURIComponent(Buffer.from(name.replace(/[\\/:*?"<>|]/g, '_')).toString()).replace(
    /['()]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );

/** Streams a file no faster than its reader takes it. A fault on the way breaks the connection, so no cut file looks whole. */
export function sendDownload(reply: FastifyReply, { name, type, content }: Download): FastifyReply {
  const fallback = `volya${name.slice(name.lastIndexOf('.'))}`;
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename="${fallback}"; filename*=UTF-8''${encodeName(name)}`)
    .send(Readable.from(content, { objectMode: false }));
}
