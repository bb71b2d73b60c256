import type { FastifyBaseLogger } from 'fastify';
import { newId } from '../random';
import type { SocketServer } from '../socket/gateway';
import type { News, Peers } from './news';

const RECONNECT_MS = 500;

/** Joins the other nodes. It does not wait for Redis, since a node works without it. */
export async function joinPeers(
  io: SocketServer,
  url: string,
  logger: FastifyBaseLogger,
  onNews: (nodeId: string, news: News) => void,
): Promise<Peers> {
  const [{ createClient }, { createAdapter }] = await Promise.all([
    import('redis'),
    import('@socket.io/redis-streams-adapter'),
  ]);
  const client = createClient({ url, socket: { reconnectStrategy: RECONNECT_MS } });
  let wasReady: boolean | undefined;
  client.on('error', (err) => {
    if (wasReady !== false)
      logger.warn({ err }, 'Redis is away, so other nodes are heard of only through the database');
    wasReady = false;
  });
  client.on('ready', () => {
    logger.info('Redis is connected');
    wasReady = true;
  });
  // The adapter does not wait for what it publishes, so one that is cut off would end the process as an unhandled rejection.
  const publish = client.publish.bind(client);
  Object.assign(client, {
    publish: (channel: string, message: Buffer) => publish(channel, message).catch(() => 0),
  });
  client.connect().catch(() => {});

  const nodeId = newId();
  io.adapter(createAdapter(client, { streamName: 'volya', channelPrefix: 'volya' }));
  io.on('news', (from, batch) => {
    for (const news of batch) onNews(from, news);
  });

  const waiting: News[] = [];
  function flush(): void {
    const batch = waiting.splice(0);
    if (batch.length > 0 && client.isReady) io.serverSideEmit('news', nodeId, batch);
  }
  return {
    tell(news) {
      if (client.isReady && waiting.push(news) === 1) setImmediate(flush);
    },
    get linked() {
      return client.isReady;
    },
    close() {
      flush();
      void io.of('/').adapter.close();
      client.close().catch(() => {});
    },
  };
}
