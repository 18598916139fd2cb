import { z } from 'zod';
import { scenarioFile } from './scenario.ts';

export const SCHEMA_FILE = 'scenario.schema.json';

/** The format for editors. Loading is more forgiving: it also takes `yes` for `true`, or `"12"` for 12. */
export function scenarioJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(scenarioFile, {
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
}
