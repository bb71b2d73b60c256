import type { Socket as Tcp } from 'node:net';
import type { Update } from '@volya/protocol';
import { sum } from '@volya/rules/core';
import type { SeatedSocket, SocketServer } from './gateway';

/** The parts of Engine.IO and of ws that say whether anything is still on its way out. Neither offers a way to ask. */
export interface Outgoing {
  writeBuffer: { data?: { length: number } }[];
  transport: { writable: boolean; socket?: { readyState: number; _socket?: Tcp } };
}

const WEBSOCKET_OPEN = 1;
/** Engine.IO's mark of a message, and Socket.IO's of an event. */
const EVENT = '42';
/** What a frame with a length of two bytes holds. */
const MOST_BYTES = 0xffff;

/** A message in two parts, of which the second may be shared with other messages. */
interface Message {
  start: string;
  end: { text: string; bytes?: Buffer };
}

/** How a WebSocket text frame of this many bytes starts, by RFC 6455. */
function headOf(length: number): number[] {
  if (length < 126) return [0x81, length];
  if (length <= MOST_BYTES) return [0x81, 126, length >> 8, length & 0xff];
  return [0x81, 127, 0, 0, 0, 0, ...[24, 16, 8, 0].map((bits) => (length >>> bits) & 0xff)];
}

/** Undefined for a long text. */
function frameOf({ start, end }: Message): Buffer | undefined {
  if (start.length + end.text.length > MOST_BYTES) return undefined;
  end.bytes ??= Buffer.from(end.text);
  const opening = EVENT + start;
  const length = Buffer.byteLength(opening) + end.bytes.length;
  if (length > MOST_BYTES) return undefined;
  const head = headOf(length);
  const frame = Buffer.allocUnsafe(head.length + length);
  frame.set(head);
  frame.set(end.bytes, head.length + frame.write(opening, head.length));
  return frame;
}

/** The connection of an open WebSocket that has nothing waiting to be sent, which a frame could overtake. */
function idleLineOf({ conn }: SeatedSocket): Tcp | undefined {
  const { writeBuffer, transport } = conn as unknown as Outgoing;
  const line = transport.socket?.readyState === WEBSOCKET_OPEN ? transport.socket._socket : undefined;
  return transport.writable && writeBuffer.length === 0 && line?.writableLength === 0 ? line : undefined;
}

type Event = [name: string, ...unknown[]];

let last: { log?: Update['log']; end: Message['end'] } = { end: { text: '' } };

/** A commit's updates mostly differ only in their patches, so their entries are encoded once. */
function messageOf(event: Event): Message {
  if (event[0] !== 'update') return { start: JSON.stringify(event), end: { text: '' } };
  const { patch, log } = event[1] as Update;
  if (last.log !== log) last = { log, end: { text: `,"log":${JSON.stringify(log)}}]` } };
  return { start: `["update",{"patch":${JSON.stringify(patch)}`, end: last.end };
}

const held: Tcp[] = [];

/**
 * Keeps a connection's writes until all the commits of a batch are published. An acknowledgement then shares its
 * update's system call, and the code of the rooms and that of the system do not take turns in the processor's cache.
 */
function hold(line: Tcp): Tcp {
  line.cork();
  if (held.push(line) === 1)
    process.nextTick(() => {
      for (const each of held.splice(0)) each.uncork();
    });
  return line;
}

/**
 * Emits an event to some channels. The layers between Socket.IO and the system take a seventh of a roll's time,
 * so an idle WebSocket is written one ready frame. Every other socket gets it the usual way.
 */
export function broadcast(io: SocketServer, channels: readonly string[], event: Event): void {
  const { adapter, sockets } = io.sockets;
  const message = messageOf(event);
  const frame = frameOf(message);
  const text = EVENT.slice(1) + message.start + message.end.text;
  for (const channel of channels)
    for (const id of adapter.rooms.get(channel) ?? []) {
      const socket = sockets.get(id);
      const line = frame && socket && idleLineOf(socket);
      if (line) hold(line).write(frame);
      else socket?.conn.write(text);
    }
}

/** Emits an event whose JSON is already in bytes. An idle WebSocket takes them with no copy made. */
export function emitEncoded(socket: SeatedSocket, json: readonly Buffer[]): void {
  const line = idleLineOf(socket);
  if (!line) return void socket.conn.write(EVENT.slice(1) + Buffer.concat(json).toString());
  const pieces = [Buffer.from(EVENT), ...json];
  hold(line).write(Buffer.from(headOf(sum(pieces.map(({ length }) => length)))));
  for (const piece of pieces) line.write(piece);
}
