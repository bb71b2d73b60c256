// A bot that takes a seat and answers "Oracle, …?" with a roll. It needs socket.io-client.
// Usage: node oracle.mjs '<the player invite link>'
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

const link = new URL(process.argv[2]);
const roomId = link.pathname.split('/')[2];
const invite = new URLSearchParams(link.hash.slice(1)).get('invite');

const joined = await fetch(`${link.origin}/api/rooms/${roomId}/members`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ invite, nickname: 'Oracle' }),
});
const seat = await joined.json();
if (!joined.ok) throw new Error(seat.message);

const socket = io(link.origin, { auth: { roomId, token: seat.token } });

/** Sends until it is answered. The same id makes a repeat harmless. */
async function send(command, id = randomUUID()) {
  const ack = await socket.emitWithAck('command', { id, ...command }).catch(() => ({ code: 'tryAgain' }));
  if (ack.code === 'tryAgain') setTimeout(send, 1000, command, id);
  else if (!ack.ok) console.error(ack.message);
}

socket.on('snapshot', ({ view }) =>
  console.log(`Seated with ${Object.keys(view.members).length - 1} others.`),
);
socket.on('update', ({ log }) => {
  for (const { kind, text, by, secrecy } of log) {
    if (kind === 'chat' && !secrecy && /^oracle\b.*\?$/is.test(text))
      send({ type: 'chat.send', text: `/r 2d6 for ${by.name}` });
  }
});
