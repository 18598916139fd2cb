/** Completion and hover help from the format's JSON Schema. Mistakes are the loader's to report. */
import * as monaco from 'monaco-editor/editor.js';
import { configureMonacoYaml, type SchemasSettings } from 'monaco-yaml';
import type { Language } from '../../language/registry.ts';
import { helpIn } from '../../scenario/schema/help-words.ts';
import { scenarioJsonSchema } from '../../scenario/schema/json-schema.ts';
import { usePreferences } from '../storage/preferences.ts';

/** A workspace's own YAML files get no such help. */
export const SCENARIO_URI = 'file:///turnlab-scenario.yaml';

/** monaco-yaml asks for its worker as Monaco used to offer it: by name, with data to start from. */
function createWebWorker({ createData }: { createData: unknown }): unknown {
  const worker = new Worker(new URL('./yaml-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage('wake');
  worker.postMessage(createData);
  return monaco.editor.createWebWorker({ worker });
}

type Monaco = Parameters<typeof configureMonacoYaml>[0];

const schemasIn = (language: Language): SchemasSettings[] => [
  {
    uri: 'inmemory://schema/scenario',
    fileMatch: [SCENARIO_URI],
    schema: scenarioJsonSchema(helpIn(language)),
  },
];

const yamlHelp = configureMonacoYaml(
  { ...monaco, editor: { ...monaco.editor, createWebWorker } } as unknown as Monaco,
  {
    validate: false,
    format: { enable: false },
    hoverSchemaSource: false,
    enableSchemaRequest: false,
    schemas: schemasIn(usePreferences.getState().language),
  },
);

usePreferences.subscribe(({ language }, before) => {
  if (language !== before.language) void yamlHelp.update({ schemas: schemasIn(language) });
});
