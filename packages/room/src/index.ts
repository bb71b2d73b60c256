export { type Context, type Decision, decide, type Outcome } from './decide';
export { type Audience, entryFor, type StoredEntry } from './log/stored-entry';
export { admit, foundRoom } from './members/founding';
export { parseOrRefuse } from './parse';
export { evolve, type RoomEvent } from './state/evolve';
export { emptyRoom, type RoomState, restoreRoom, roomRecord, saveRoom } from './state/state';
export { diffViews } from './view/diff';
export { viewFor } from './view/view';
