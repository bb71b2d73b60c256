export {
  type GameWording,
  namesIn,
  speakerOf,
  wordChange,
  wordChapter,
  wordEntry,
  wordFlags,
  wordHouseValue,
  wordMark,
  wordRequest,
} from './entry';
export { wordRefusal } from './refusal';
export { createWords, type MessageKey, type Messages, signed, type Words } from './words';
