import englishLab from '../../language/en/template-lab.yaml?raw';
import englishPython from '../../language/en/template-python.yaml?raw';
import english from '../../language/en/template.yaml?raw';
import { translated, type Language } from '../../language/registry.ts';
import type { Folder } from '../../scenario/load/files/folder.ts';
import { newId, withId } from './new-id.ts';

const TEMPLATES = {
  javascript: translated(
    english,
    import.meta.glob('../../language/*/template.yaml', { eager: true, query: '?raw', import: 'default' }),
  ),
  python: translated(
    englishPython,
    import.meta.glob('../../language/*/template-python.yaml', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
  lab: translated(
    englishLab,
    import.meta.glob('../../language/*/template-lab.yaml', { eager: true, query: '?raw', import: 'default' }),
  ),
};

export type TemplateName = keyof typeof TEMPLATES;

/** The small scenario from which a new one starts. */
export const templateIn = (language: Language, name: TemplateName = 'javascript'): string =>
  TEMPLATES[name](language);

export const fromTemplate = (language: Language, name?: TemplateName): Folder =>
  withId({ main: 'scenario.yaml', files: { 'scenario.yaml': templateIn(language, name) } }, newId());
