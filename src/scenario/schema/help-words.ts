import { schemaHelp } from '../../language/en/schema-help.ts';
import { settingsHelp } from '../../language/en/settings-help.ts';
import { translated, type Language } from '../../language/registry.ts';
import type { Help } from './help.ts';

const sections = translated(
  schemaHelp,
  import.meta.glob('../../language/*/schema-help.ts', { eager: true, import: 'schemaHelp' }),
);
const settings = translated(
  settingsHelp,
  import.meta.glob('../../language/*/settings-help.ts', { eager: true, import: 'settingsHelp' }),
);

/** The help on the format's keys in any language, for `scenarioJsonSchema`. */
export const helpIn = (language: Language): Help => ({ ...sections(language), settings: settings(language) });
