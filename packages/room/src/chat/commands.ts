import type { Handlers } from '../handlers';

export const chatHandlers = {
  'chat.send': (draft, { text }) => draft.log({ kind: 'chat', text }),
} satisfies Partial<Handlers>;
