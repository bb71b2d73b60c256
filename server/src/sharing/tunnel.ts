import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { FastifyBaseLogger } from 'fastify';
import type { Settings } from '../settings';
import { TerminalError } from '../terminal-error';
import { HOW_TO_GET_ONE, programFor, type TunnelProgram } from './programs';

const RESTART = { firstMs: 500, mostMs: 30_000 };
/** Of the program's output, for the log to say why it ended. */
const LINES_KEPT = 3;

/** The server's way in from the internet. It leads to a port of its own, so no header is needed to tell who came by it. */
export class Tunnel {
  /** Null until the program has told one. While it restarts, the last that it told. */
  address: string | null = null;
  private readonly sockets = new WeakSet<Socket>();
  private readonly gate = createServer({ noDelay: true });
  private child: ChildProcess | undefined;
  private restarting: NodeJS.Timeout | undefined;
  private drops = 0;

  constructor(
    private readonly settings: Settings,
    private readonly logger: FastifyBaseLogger,
    private readonly onAddress: (address: string) => void,
  ) {}

  async open(share: string, server: Server): Promise<void> {
    this.gate.on('connection', (socket) => {
      this.sockets.add(socket);
      server.emit('connection', socket);
    });
    await once(this.gate.listen(0, '127.0.0.1'), 'listening');
    const program = programFor(this.settings, share, (this.gate.address() as AddressInfo).port);
    await once(this.start(program), 'spawn').catch(() => {
      throw new TerminalError(`${program.name} was not found. ${HOW_TO_GET_ONE}`);
    });
  }

  /** Another proxy on this machine brings strangers too. */
  hasBrought({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): boolean {
    return this.sockets.has(socket) || 'x-forwarded-for' in headers;
  }

  close(): void {
    clearTimeout(this.restarting);
    this.child?.removeAllListeners('close').kill();
    this.gate.close();
  }

  private start(program: TunnelProgram): ChildProcess {
    const child = spawn(program.name, program.args, { windowsHide: true });
    const [said, startedAt]: [string[], number] = [[], Date.now()];
    const hear = (coloured: string) => {
      const line = stripVTControlCharacters(coloured);
      if (said.push(line) > LINES_KEPT) said.shift();
      const address = program.addressIn(line);
      // A service that logs requests prints addresses of a visitor's choosing.
      if (address && address !== this.address && !/\b(GET|POST|DELETE|HEAD) /.test(line)) {
        this.address = address;
        this.onAddress(address);
      }
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
    // It closes as well.
    child.on('error', () => {});
    child.on('close', (status) => {
      this.drops = Date.now() - startedAt > RESTART.mostMs ? 1 : this.drops + 1;
      this.logger.warn({ status, said }, 'The tunnel has dropped, and will be restarted');
      const waitMs = Math.min(RESTART.firstMs * 2 ** (this.drops - 1), RESTART.mostMs);
      this.restarting = setTimeout(() => this.start(program), waitMs);
    });
    this.child = child;
    return child;
  }
}
