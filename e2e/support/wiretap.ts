/** Records every socket frame and response that a page receives from now on. */
export function wiretap(page) {
  const [frames, bodies] = [[], []];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  return { frames, all: async () => [...frames, ...(await Promise.all(bodies))].join('\n') };
}
