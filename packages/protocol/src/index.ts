export * from './commands';
export * from './common';
export * from './entries';
export * from './http';
export * from './limits';
export * from './messages';
export * from './patch';
export * from './view';
