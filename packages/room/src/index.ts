export type { Deciding, Decision } from './attempt';
export { playerOf } from './characters/figures';
export { decide, decideInSteps, recallsOf } from './decide';
export type { Context, Outcome } from './draft';
export { Summariser } from './history/summariser';
export { Vetter } from './importing/vetter';
export { openPage, pagesFor } from './journal/opening';
export { publicTextOf } from './journal/reading';
export { entryFor, isTakenBack, isWhisperTo, newFormFor, newsFor } from './log/reading';
export type { StoredEntry } from './log/stored-entry';
export { prepareSight } from './map/drawings-in-sight';
export { addMap } from './map/maps';
export { type MapPicture, mapPictureFor, shownSceneWith } from './map/picture';
export { READ_FOR_SIGHT } from './map/sight';
export { signalFor, vetSignal } from './map/signals';
export { admit, foundRoom, requireOpenDoor } from './members/founding';
export {
  keyOfInvite,
  keyOfSeat,
  passFounding,
  rekey,
  requireFounder,
  type Seat,
  viewerOf,
} from './members/seats';
export { addPicture, type NewPicture, pictureFor } from './pictures/pictures';
export { evolve, evolveAll, type RoomEvent } from './state/evolve';
export { TABLES, type TableName } from './state/records';
export { emptyRoom, fightOf, type RoomState, restoreRoom, roomRecord, type SavedRoom } from './state/state';
export { BULKY, growthBy, WEIGHED, weightOf } from './state/weight';
export { stateLessTakenBack } from './undo/taken-back';
export { type KeptView, Views, viewFor, wholeOf } from './view/view';
export { markFollowed, noteMirror } from './waiting/notices';
export { nextToExpire, restartClock, waitsIn } from './waiting/waits';
