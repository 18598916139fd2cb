import english from '../../language/en/template.yaml?raw';
import { translated, type Language } from '../../language/registry.ts';
import type { Folder } from '../../scenario/load/files/folder.ts';
import { newId, withId } from './new-id.ts';

const files = import.meta.glob('../../language/*/template.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The small scenario from which a new one starts. */
export const templateIn = translated(english, files);

export const fromTemplate = (language: Language): Folder =>
  withId({ main: 'scenario.yaml', files: { 'scenario.yaml': templateIn(language) } }, newId());
