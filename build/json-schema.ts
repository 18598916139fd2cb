import type { Plugin } from 'vite';
import { SCHEMA_FILE, scenarioJsonSchema } from '../src/scenario/schema/json-schema.ts';

/** Publishes the format's JSON Schema with the site, for other editors. */
export function jsonSchema(): Plugin {
  return {
    name: 'turnlab:json-schema',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: SCHEMA_FILE, source: JSON.stringify(scenarioJsonSchema()) });
    },
  };
}
