// The limit to measure against: a bare Socket.IO server that forwards a roll, with no rules and no storage.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http);
io.on('connection', (socket) => {
  const { roomId } = socket.handshake.auth;
  socket.join(roomId);
  socket.emit('snapshot', {});
  socket.on('command', ({ id, text }, acknowledge) => {
    const faces = [1, 2].map(() => 1 + Math.floor(6 * Math.random()));
    io.to(roomId).emit('update', { patch: [], log: [{ id, text, faces }] });
    acknowledge({ ok: true });
  });
});
http.listen(0, '127.0.0.1', () => console.log(`Local: http://127.0.0.1:${http.address().port}`));
