import type { Presence } from '@volya/protocol';
import { sum } from '@volya/rules/core';

// Long enough that a thousand arrivals do not send a million messages.
const DELAY_MS = 50;
const REPEAT_MS = 4000;
/** A node that has been silent this long has died, or been cut off. */
const SILENCE_MS = 14_000;

interface Parts {
  here(): Presence;
  toSockets(presence: Presence): void;
  toNodes(here: Presence): void;
}

const isEmpty = ({ memberIds, spectators }: Presence) => memberIds.length + spectators === 0;

/** Who is at one table, on this node and on the others. */
export class PresenceBoard {
  private readonly elsewhere = new Map<string, { presence: Presence; at: number }>();
  private timer: NodeJS.Timeout | undefined;
  private toldAt = 0;

  constructor(private readonly parts: Parts) {}

  get all(): Presence {
    const nodes = [this.parts.here(), ...[...this.elsewhere.values()].map(({ presence }) => presence)];
    return {
      memberIds: [...new Set(nodes.flatMap(({ memberIds }) => memberIds))],
      spectators: sum(nodes.map(({ spectators }) => spectators)),
    };
  }

  changed(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.parts.toSockets(this.all);
      this.tell();
    }, DELAY_MS).unref();
  }

  hear(nodeId: string, presence: Presence): void {
    const known = this.elsewhere.get(nodeId);
    if (isEmpty(presence)) this.elsewhere.delete(nodeId);
    else this.elsewhere.set(nodeId, { presence, at: Date.now() });
    if (JSON.stringify(known?.presence) !== JSON.stringify(presence)) this.parts.toSockets(this.all);
    // A node that has only now opened the room has yet to hear who is here.
    if (!known && !isEmpty(presence) && !isEmpty(this.parts.here())) this.tell();
  }

  /** To be called every few seconds. */
  refresh(): void {
    const now = Date.now();
    for (const [nodeId, { at }] of this.elsewhere)
      if (now - at > SILENCE_MS && this.elsewhere.delete(nodeId)) this.changed();
    if (now - this.toldAt > REPEAT_MS && !isEmpty(this.parts.here())) this.tell();
  }

  private tell(): void {
    this.toldAt = Date.now();
    this.parts.toNodes(this.parts.here());
  }
}
