/** Completion and hover help from the format's JSON Schema. Mistakes are the loader's to report. */
import * as monaco from 'monaco-editor/editor.js';
import { configureMonacoYaml } from 'monaco-yaml';
import { scenarioJsonSchema } from '../../scenario/schema/json-schema.ts';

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

configureMonacoYaml({ ...monaco, editor: { ...monaco.editor, createWebWorker } } as unknown as Monaco, {
  validate: false,
  format: { enable: false },
  hoverSchemaSource: false,
  enableSchemaRequest: false,
  schemas: [{ uri: 'inmemory://schema/scenario', fileMatch: [SCENARIO_URI], schema: scenarioJsonSchema() }],
});
