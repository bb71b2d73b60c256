export { type CardWording, namesIn, type Wording, wordChange, wordEntry } from './entry';
export { wordRefusal } from './refusal';
export { createWords, type MessageKey, type Messages, signed, type Words } from './words';
