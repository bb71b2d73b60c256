import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Refusal, type RefusalCode } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import type { Holder } from '../database/embedded/lock';
import { replyTo } from '../refusals';
import { isSameSecret } from '../secrets';
import type { Task } from './tasks';

/*
 * Only one process can open the embedded database. So during play the command line hands its task to the server,
 * as HTTP over the lock's local socket, with the secret from the lock's file to show that it can read the folder.
 */

/** Returns what to do with each connection to the lock. */
export function takeTasks(
  secret: string,
  perform: (task: Task) => Promise<Readable>,
  logger: FastifyBaseLogger,
): (socket: Socket) => void {
  const server = createServer(async (asking, answer) => {
    try {
      if (!isSameSecret(asking.headers.authorization ?? '', secret)) throw new Refusal('badToken');
      await pipeline(await perform((await json(asking)) as Task), answer);
    } catch (error) {
      const { code } = replyTo(error, logger);
      if (!answer.headersSent) answer.writeHead(500).end(code);
    }
  });
  return (socket) => server.emit('connection', socket);
}

export async function askHolder({ address, secret }: Holder, task: Task): Promise<Readable> {
  const asking = request({
    socketPath: address,
    method: 'POST',
    agent: false,
    headers: { authorization: secret },
  });
  const [answer] = (await once(asking.end(JSON.stringify(task)), 'response')) as [IncomingMessage];
  if (answer.statusCode !== 200) throw new Refusal((await text(answer)) as RefusalCode);
  return answer;
}
