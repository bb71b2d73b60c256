export {
  type GameWording,
  namesIn,
  type Wording,
  wordChange,
  wordEntry,
  wordHouseValue,
  wordMark,
} from './entry';
export { wordRefusal } from './refusal';
export { createWords, type MessageKey, type Messages, signed, type Words } from './words';
