import { request } from 'node:http';
import { expect, test } from 'vitest';
import { useServer } from '../testing/harness';
import { anyDatabase } from '../testing/storage';

const bodies = [];
const answers = [];
const server = useServer(anyDatabase, {
  async pages(app) {
    app.addHook('preHandler', async ({ body }) => void bodies.push(body));
    app.addHook('onSend', async (_request, _reply, payload) => void answers.push(payload));
  },
});

test('an upload that its sender abandons is not taken for a fault of the database', async () => {
  const { gm, roomId } = await server.table();
  for (const path of [`/api/rooms/${roomId}/maps`, '/api/rooms/import']) {
    bodies.length = 0;
    answers.length = 0;
    const upload = request(server.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${gm.token}`, 'content-type': 'application/octet-stream' },
    });
    upload.on('error', () => {}).write(Buffer.from([0x1f]));
    await expect.poll(() => bodies[0]?.readableDidRead).toBe(true);
    upload.destroy();
    await expect.poll(() => answers).toHaveLength(1);
    expect(JSON.parse(answers[0]).code, path).toBe('malformed');
  }
});
