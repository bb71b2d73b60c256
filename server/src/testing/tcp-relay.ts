import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A line to a local port that a test can spoil. */
export async function tcpRelay(targetUrl) {
  const target = new URL(targetUrl);
  const pairs = new Set();
  let spoilt = null;

  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    const pair = { near, far, deaf: false };
    pairs.add(pair);
    const cut = () => {
      pairs.delete(pair);
      near.destroy();
      far.destroy();
    };
    for (const socket of [near, far]) socket.on('error', cut).on('close', cut).setNoDelay();
    near.on('data', (bytes) => {
      if (spoilt?.matches(bytes)) [pair.deaf, spoilt] = [spoilt.done, null];
      far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (!pair.deaf) return near.write(bytes);
      cut();
      pair.deaf();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const { near } of pairs) near.destroy();
  });

  const url = new URL(targetUrl);
  url.port = server.address().port;
  return {
    url: url.href.replace(/\/$/, ''),
    /** Lets the next matching request through, and cuts the line in place of passing its answer back. */
    loseAnswerTo: (matches) => new Promise((done) => (spoilt = { matches, done })),
    stopReading() {
      for (const { far } of pairs) far.pause();
    },
  };
}
