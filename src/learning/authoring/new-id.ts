/** Answers are stored under a scenario's id, so each new scenario gets one that no other has. */
import { mainText, withFile, type Folder } from '../../scenario/load/files/folder.ts';
import { removeEntry, setKeys } from '../../scenario/write/yaml-edits.ts';

/** The characters of the random ending. There are no vowels, so it spells no word, and no look-alikes. */
const LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ENDING_LENGTH = 6;
const EARLIER_ENDING = new RegExp(`-[${LETTERS}]{${ENDING_LENGTH}}$`);
/** It leaves room for the ending within the 100 characters that an id may have. */
const LONGEST_STEM = 90;

/** `stem` with a random ending, which replaces the one that it has if it was made here. */
export function newId(stem = 'scenario'): string {
  const random = crypto.getRandomValues(new Uint8Array(ENDING_LENGTH));
  const ending = Array.from(random, (byte) => LETTERS[byte % LETTERS.length]).join('');
  return `${Array.from(stem.replace(EARLIER_ENDING, '')).slice(0, LONGEST_STEM).join('')}-${ending}`;
}

/** A copy is a lesson of its own, so it is no longer an edition of another. */
export const withId = (folder: Folder, id: string): Folder =>
  withFile(folder, folder.main, setKeys(removeEntry(mainText(folder), ['edition']), [], { id }));

/** A name without what an id may not hold. That may leave nothing. */
export function asId(name: string): string {
  const id = name
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-')
    .replace(/^[^\p{L}\p{N}]+|-+$/gu, '');
  return Array.from(id).slice(0, 100).join('');
}
