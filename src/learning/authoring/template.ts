import type { Folder } from '../../scenario/load/files/folder.ts';
import { newId, withId } from './new-id.ts';
import en from './template.en.yaml?raw';
import zh from './template.zh.yaml?raw';

/** The small scenario from which a new one starts. */
export const TEMPLATES = { en, zh } as const;

export const fromTemplate = (language: keyof typeof TEMPLATES): Folder =>
  withId({ main: 'scenario.yaml', files: { 'scenario.yaml': TEMPLATES[language] } }, newId());
