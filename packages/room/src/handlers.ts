import type { CommandOf, CommandType } from '@volya/protocol';
import type { Draft } from './draft';

export type Handlers = { [Type in CommandType]: (draft: Draft, command: CommandOf<Type>) => void };
