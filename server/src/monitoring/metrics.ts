import type { FastifyInstance } from 'fastify';
import { isSameSecret } from '../secrets';

/** Told of each command: how long it took, and `ok` or its refusal's code. */
export type OnCommand = (seconds: number, outcome: string) => void;

/** Nothing is loaded or counted unless there is a token to serve it to. */
export async function serveMetrics(
  app: FastifyInstance,
  token: string | undefined,
  now: { rooms(): number; sockets(): number },
): Promise<OnCommand | undefined> {
  if (token === undefined) return undefined;
  const { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const rooms = new Gauge({ name: 'volya_rooms', help: 'Rooms in memory', registers });
  const sockets = new Gauge({ name: 'volya_sockets', help: 'Open sockets', registers });
  const commands = new Counter({
    name: 'volya_commands_total',
    help: 'Commands, by outcome',
    labelNames: ['outcome'],
    registers,
  });
  const delays = new Histogram({
    name: 'volya_command_seconds',
    help: 'From receiving a command to acknowledging it',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5],
    registers,
  });

  app.get('/metrics', async (request, reply) => {
    if (!isSameSecret(request.headers.authorization ?? '', `Bearer ${token}`))
      return reply.status(401).send('Send METRICS_TOKEN as a bearer token.\n');
    rooms.set(now.rooms());
    sockets.set(now.sockets());
    return reply.type(register.contentType).send(await register.metrics());
  });
  return (seconds, outcome) => {
    commands.inc({ outcome });
    delays.observe(seconds);
  };
}
