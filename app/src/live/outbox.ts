import { type Ack, type Intent, LIMITS } from '@volya/protocol';
import { RefusedError } from '@/shell/api';
import { randomId } from '@/shell/random-id';
import type { Stored } from '@/shell/stored';

export type Sent = Intent & { id: string };

interface Wire {
  /** Does nothing while there is no connection. */
  transmit(command: Sent, onAck: (ack: Ack) => void): void;
  /** The server cannot reach its database, or can again. */
  onStall(stalled: boolean): void;
  onWaiting?(commands: Sent[]): void;
}

const RETRY_MS = 1000;
const ENVELOPE_BYTES = 100;

/** Keeps each command, even over a reload, until it is acknowledged. The id makes sending it again harmless. */
export class Outbox {
  private readonly waiting = new Map<string, { command: Sent; settle(ack: Ack): void }>();
  /** Those from before a reload, whose refusal nobody is waiting for yet. */
  readonly earlier: { command: Sent; answered: Promise<void> }[];
  private last: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly saved: Stored<Sent[]>,
    private readonly wire: Wire,
  ) {
    this.earlier = saved.get().map((command) => ({ command, answered: this.hold(command) }));
    for (const { answered } of this.earlier) answered.catch(() => {});
  }

  /** An intent that has an id of its own takes effect once, however often it is given. */
  send(intent: Intent): Promise<void> {
    const command = { id: randomId(), ...intent };
    // The server hangs up on a message over its limit, so this one would be sent again for ever.
    if (new Blob([JSON.stringify(command)]).size > LIMITS.messageBytes - ENVELOPE_BYTES)
      return Promise.reject(new RefusedError({ code: 'tooLarge' }));
    const answered = this.hold(command);
    this.save();
    if (this.retry === undefined) this.transmit(command);
    this.last = answered;
    return answered;
  }

  get sending(): Promise<unknown> | undefined {
    return this.waiting.size > 0 ? this.last?.catch(() => {}) : undefined;
  }

  /** Sends all that is unanswered, in the order it was given. */
  flush(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    for (const { command } of [...this.waiting.values()]) this.transmit(command);
  }

  private hold(command: Sent): Promise<void> {
    return new Promise((resolve, reject) =>
      this.waiting.set(command.id, {
        command,
        settle: (ack) => (ack.ok ? resolve() : reject(new RefusedError(ack))),
      }),
    );
  }

  private transmit(command: Sent): void {
    this.wire.transmit(command, (ack) => {
      const stalled = !ack.ok && ack.code === 'tryAgain';
      this.wire.onStall(stalled);
      if (stalled) {
        this.retry ??= setTimeout(() => this.flush(), RETRY_MS);
        return;
      }
      this.waiting.get(command.id)?.settle(ack);
      this.waiting.delete(command.id);
      this.save();
    });
  }

  private save(): void {
    this.saved.set([...this.waiting.values()].map(({ command }) => command));
    this.wire.onWaiting?.(this.saved.get());
  }
}
