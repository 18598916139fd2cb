import { z } from 'zod';
import { schemaHelp } from '../../language/en/schema-help.ts';
import { settingsHelp } from '../../language/en/settings-help.ts';
import { helpAt, type Help } from './help.ts';
import { scenarioFile } from './scenario.ts';

export const SCHEMA_FILE = 'scenario.schema.json';

const ENGLISH_HELP: Help = { ...schemaHelp, settings: settingsHelp };

/** The format for editors. Loading is more forgiving: it also takes `yes` for `true`, or `"12"` for 12. */
export function scenarioJsonSchema(help = ENGLISH_HELP): Record<string, unknown> {
  const schema = z.toJSONSchema(scenarioFile, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // Editors compile patterns without Unicode classes, and would refuse every name.
      if (jsonSchema.pattern?.includes('\\p{')) delete jsonSchema.pattern;
      // A lone value stands for a list of one.
      const { type, items } = jsonSchema;
      if (type === 'array' && typeof items === 'object' && 'type' in items && items.type === 'string')
        Object.assign(jsonSchema, { type: ['array', 'string'] });
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  // The format has keys named `description` too, but their schemas are objects.
  const inWords = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? helpAt(value, help) : value;
  return JSON.parse(JSON.stringify(schema, inWords)) as Record<string, unknown>;
}
