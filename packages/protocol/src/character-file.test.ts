import { dotsGame } from '@volya/rules/dots/game';
import { psiGame } from '@volya/rules/psi/game';
import { anyDotsSheet, anyName, anyNotes, anyPsiSheet } from '@volya/rules/testing/arbitrary';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCharacterFile, writeCharacterFile } from './character-file';
import { decodeText } from './text-file';

test.each([
  [dotsGame, anyDotsSheet],
  [psiGame, anyPsiSheet],
])('any character of $0.id reads back equal from its file', (game, anySheet) => {
  fc.assert(
    fc.property(anyName, anySheet, anyNotes, fc.base64String(), (name, sheet, notes, portrait) => {
      const character = { name, sheet, notes, portrait, gauges: { health: 1 } };
      expect(readCharacterFile(writeCharacterFile(game.id, character), game)).toEqual(character);
    }),
    { seed: 1 },
  );
});

const { name, sheet } = dotsGame.readyCharacters[0];
const file = writeCharacterFile('dots', { name, sheet });

test.each([
  ['cut short', file.slice(0, 200), 'fileNotJson'],
  ['empty', '', 'fileNotJson'],
  ['of another program', '{"name":"Greta","system":{}}', 'fileForeign'],
  ['a bare list', '[]', 'fileForeign'],
  ['of the other game', file.replace('"dots"', '"psi"'), 'fileOtherGame'],
  ['of a later version', file.replace('"version": 1', '"version": 2'), 'fileNewer'],
  ['huge', file + ' '.repeat(2_000_000), 'fileTooLarge'],
])('a file that is %s is refused', (_case, text, code) => {
  expect(() => readCharacterFile(text, dotsGame)).toThrow(code);
});

test('a damaged file is refused with the place', () => {
  expect(() => readCharacterFile(file.replace('"ferocity": 4', '"ferocity": 40'), dotsGame)).toThrow(
    expect.objectContaining({
      code: 'fileDamaged',
      details: { problem: expect.stringContaining('sheet.skills.ferocity') },
    }),
  );
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffЯн')],
  ['UTF-16', Buffer.from('\ufeffЯн', 'utf16le')],
  ['Windows Cyrillic', Buffer.from([0xdf, 0xed])],
])('a file saved again as %s keeps its letters', (_case, bytes) => {
  expect(decodeText(bytes)).toBe('Ян');
});
