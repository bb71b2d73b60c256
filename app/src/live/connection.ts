import {
  applyPatch,
  type HeardSignal,
  type Intent,
  LIMITS,
  type LogEntry,
  type LogPage,
  type Signal,
  type Snapshot,
  type Update,
} from '@volya/protocol';
import { type Refused, type RequestOptions, request } from '@/shell/api';
import { newQueryClient } from '@/shell/query-client';
import { storedList } from '@/shell/stored';
import { Attention } from './attention';
import { type LiveParts, liveKey } from './cache';
import { type Line, newLine, watchLine } from './line';
import { doubtfulAfter, prepend, rejoin, upsert } from './log-window';
import { currentVisit, Looking } from './looking';
import { Outbox, type Sent } from './outbox';
import type { Eyes } from './view-as';

const FRESH_MS = 700;
const RECONNECT_MS = 1500;
const OLDER_AT_ONCE = 50;
const MAX_REFETCHED_PAGES = 10;

/** One seat's link to its room. It writes what it hears into the query cache. */
export class Connection {
  /** All that has been fetched or heard with this seat. */
  readonly cache = newQueryClient();
  readonly attention = new Attention((ids) => this.socket.connected && this.socket.emit('attend', ids));
  readonly looking = new Looking((look) => this.socket.connected && this.socket.emit('look', look));
  private readonly socket: Line;
  private readonly outbox: Outbox;
  private readonly arrivals = new WeakMap<LogEntry, number>();
  private readonly listeners = new Set<(entries: LogEntry[]) => void>();
  /** From connecting until the snapshot: the parts of a large view, and the updates that overtake them. */
  private early: { parts: string[]; updates: Update[] } | null = null;
  private redial: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly roomId: string,
    readonly token: string,
    readonly eyes: Eyes | null,
  ) {
    const { cache } = this;
    cache.setQueryDefaults(['live'], { gcTime: Number.POSITIVE_INFINITY });
    // Sharing compares by position, so it would copy every entry whenever a page is put in front.
    cache.setQueryDefaults(liveKey('log'), { structuralSharing: false });
    this.socket = newLine(() => ({
      roomId,
      token,
      as: eyes?.as,
      attend: this.attention.tell(),
      looking: currentVisit() !== null,
    }));
    const saved = storedList<Sent>(`outbox.${token}${eyes?.as ?? ''}`, () => sessionStorage);
    this.outbox = new Outbox(saved, {
      transmit: (command, onAck) => this.socket.connected && this.socket.emit('command', command, onAck),
      onWaiting: (commands) =>
        this.set(
          'unsent',
          commands.filter((each) => each.type === 'chat.send'),
        ),
      onStall: (stalled) => this.set('status', { state: stalled ? 'stalled' : 'online' }),
    });
    this.socket.on('connect', () => {
      this.early = { parts: [], updates: [] };
      this.attention.update();
      this.looking.tell();
    });
    this.socket.on('part', (part, acknowledge) => {
      this.early?.parts.push(part);
      acknowledge();
    });
    this.socket.on('snapshot', (snapshot) => {
      const { parts = [], updates = [] } = this.early ?? {};
      this.early = null;
      this.onSnapshot({ ...snapshot, view: applyPatch(snapshot.view, JSON.parse(parts.join('') || '[]')) });
      for (const update of updates) this.onUpdate(update);
    });
    this.socket.on('update', (update) =>
      this.early ? this.early.updates.push(update) : this.onUpdate(update),
    );
    this.socket.on('presence', (presence) => this.set('presence', presence));
    this.socket.on('dismissed', (refusal) => this.onConnectError(refusal));
    this.socket.on(
      'disconnect',
      () => this.get('status')?.state === 'refused' || this.set('status', { state: 'offline' }),
    );
    this.socket.on('connect_error', (error: Error & { data?: Refused }) => this.onConnectError(error.data));
  }

  /** Connects, and returns how to hang up. */
  open(): () => void {
    // The socket's own timeout takes many seconds to notice what the browser knows at once.
    const onOffline = () => this.socket.io.engine?.close();
    addEventListener('offline', onOffline);
    const stops = [watchLine(this.socket), this.looking.watch()];
    this.socket.connect();
    return () => {
      for (const stop of stops) stop();
      removeEventListener('offline', onOffline);
      clearTimeout(this.redial);
      this.socket.disconnect();
      for (const [, url] of this.cache.getQueriesData<string>({ queryKey: ['picture'] }))
        URL.revokeObjectURL(url ?? '');
      this.cache.clear();
    };
  }

  send(intent: Intent): Promise<void> {
    return this.outbox.send(intent);
  }

  takeEarlier(): Outbox['earlier'] {
    return this.outbox.earlier.splice(0);
  }

  /** Undefined if no command is on its way, and otherwise resolves when none is. */
  get sending(): Promise<unknown> | undefined {
    return this.outbox.sending;
  }

  /** Dropped while offline, since it would be stale by the time it was sent. */
  signal(signal: Signal): void {
    if (this.socket.connected && !this.eyes) this.socket.emit('signal', signal);
  }

  onSignal(listener: (signal: HeardSignal) => void): () => void {
    this.socket.on('signal', listener);
    return () => this.socket.off('signal', listener);
  }

  onRuleFailed(listener: (reason: Refused) => void): () => void {
    this.socket.on('ruleFailed', listener);
    return () => this.socket.off('ruleFailed', listener);
  }

  /** A request to one of this room's routes, with this seat's token. */
  request(path: string, options: RequestOptions = {}): Promise<Response> {
    const as = this.eyes ? `${path.includes('?') ? '&' : '?'}as=${this.eyes.as}` : '';
    return request(`/rooms/${this.roomId}${path}${as}`, { ...options, token: this.token });
  }

  async api<Reply>(path: string, options?: RequestOptions): Promise<Reply> {
    return (await this.request(path, options)).json();
  }

  /** Loads the page before an entry into the log's window. */
  async loadBefore(cursor: string, limit = OLDER_AT_ONCE): Promise<LogPage> {
    const page = await this.api<LogPage>(`/log?before=${cursor}&limit=${limit}`);
    this.change('log', (window) => prepend(window, cursor, page));
    return page;
  }

  /** Whether an entry has only just come, so that its dice tumble once and not on every scroll. */
  isFresh(entry: LogEntry): boolean {
    return performance.now() - (this.arrivals.get(entry) ?? Number.NEGATIVE_INFINITY) < FRESH_MS;
  }

  onEntries(listener: (entries: LogEntry[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private get<Part extends keyof LiveParts>(part: Part): LiveParts[Part] | undefined {
    return this.cache.getQueryData(liveKey(part));
  }

  private set<Part extends keyof LiveParts>(part: Part, value: LiveParts[Part]): void {
    this.cache.setQueryData(liveKey(part), value);
  }

  private change<Part extends keyof LiveParts>(
    part: Part,
    edit: (value: LiveParts[Part]) => LiveParts[Part],
  ): void {
    const value = this.get(part);
    if (value) this.set(part, edit(value));
  }

  private onSnapshot({ viewer, view, log, before, presence }: Snapshot): void {
    // With another role the log reads differently, so nothing of the old one is kept.
    const shown = this.get('viewer')?.role === viewer.role ? this.get('log') : undefined;
    this.set('viewer', viewer);
    this.set('view', view);
    this.set('presence', presence);
    this.set('log', rejoin(shown, { entries: log, before }));
    this.set('status', { state: 'online' });
    this.outbox.flush();
    // Whatever failed or fell behind while the line was down is asked for again.
    void this.cache.invalidateQueries({
      predicate: ({ state, meta }) => state.status === 'error' || meta?.followsTheLog === true,
    });
    // If this fails too, the pages load as the reader scrolls to them.
    if (shown) this.refetchOlder(before, shown).catch(() => {});
  }

  /** Fetches again the older pages that were on show, and whatever came between them and the fresh one. */
  private async refetchOlder(from: string | null, shown: LogPage): Promise<void> {
    const oldest = shown.entries[0]?.id;
    const index = shown.entries.findIndex(({ id }) => id === from);
    if (from === null || index === 0) return;
    const wanted = index === -1 ? Number.POSITIVE_INFINITY : index;
    const older: LogPage = { entries: [], before: from };
    for (let pages = 0; pages < MAX_REFETCHED_PAGES && older.before !== null; pages++) {
      const limit = Math.min(wanted - older.entries.length, LIMITS.logPage);
      const page: LogPage = await this.api(`/log?before=${older.before}&limit=${limit}`);
      older.entries.unshift(...page.entries);
      older.before = page.before;
      if (older.entries.length >= wanted || page.entries.some(({ id }) => id === oldest)) break;
    }
    this.change('log', (window) => prepend(window, from, older));
  }

  private onUpdate({ patch, log }: Update): void {
    for (const entry of log) this.arrivals.set(entry, performance.now());
    if (patch.length > 0) this.change('view', (view) => applyPatch(view, patch));
    this.hear(log);
    const ids = doubtfulAfter(patch, this.get('log')?.entries ?? []);
    // If this fails, the next snapshot brings them.
    if (ids.length > 0)
      this.api<Pick<LogPage, 'entries'>>(`/entries?ids=${ids}`).then(
        ({ entries }) =>
          this.change('log', (window) =>
            upsert(
              window,
              entries.map((entry) => ({ ...entry, revised: true })),
            ),
          ),
        () => {},
      );
  }

  private hear(entries: LogEntry[]): void {
    if (entries.length === 0) return;
    this.change('log', (window) => upsert(window, entries));
    for (const listener of this.listeners) listener(entries);
  }

  private onConnectError(refusal: Refused | undefined): void {
    if (refusal && !['tryAgain', 'serverFault', 'tooFast'].includes(refusal.code)) {
      this.set('status', { state: 'refused', refusal });
      return;
    }
    this.set('status', { state: refusal && refusal.code !== 'tooFast' ? 'stalled' : 'offline' });
    // The socket redials a lost line by itself, but not one that the server turned away.
    if (refusal) this.redial = setTimeout(() => this.socket.connect(), RECONNECT_MS);
  }
}
