import { editor } from 'monaco-editor/editor.js';
import 'monaco-editor/features/codeEditor/register.js';
import 'monaco-editor/features/codicon/register.js';
import 'monaco-editor/features/diffEditor/register.js';
import 'monaco-editor/languages/definitions/javascript/register.js';
import 'monaco-editor/languages/definitions/markdown/register.js';
import 'monaco-editor/languages/definitions/shell/register.js';
import 'monaco-editor/languages/definitions/typescript/register.js';
import 'monaco-editor/languages/definitions/yaml/register.js';
import { useEffect, useRef, type ReactNode } from 'react';
import type { FileState } from '../../../analysis/files.ts';
import { useTheme } from '../../preferences.ts';

globalThis.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor-worker.ts', import.meta.url), { type: 'module' }),
};

const LANGUAGES: readonly [RegExp, string][] = [
  [/\.[cm]?tsx?$/, 'typescript'],
  [/\.(?:[cm]?jsx?|json)$/, 'javascript'],
  [/\.md$/, 'markdown'],
  [/\.sh$|\/pre-commit$/, 'shell'],
  [/\.ya?ml$/, 'yaml'],
];

const OPTIONS = {
  readOnly: true,
  automaticLayout: true,
  minimap: { enabled: false },
  fontSize: 12.5,
  wordWrap: 'on',
  lineNumbersMinChars: 3,
  scrollBeyondLastLine: false,
  renderLineHighlight: 'none',
  overviewRulerLanes: 0,
  scrollbar: { alwaysConsumeMouseWheel: false },
  padding: { top: 6 },
} as const;

const DIFF_OPTIONS = {
  ...OPTIONS,
  renderSideBySide: false,
  renderOverviewRuler: false,
  renderGutterMenu: false,
  ignoreTrimWhitespace: false,
} as const;

editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: { 'editor.background': '#1a1f28' },
});

/** A file as it stands, or its difference from the start of the turn. */
export function FileEditor({ path, before, after }: FileState): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  useEffect(() => editor.setTheme(theme === 'dark' ? theme : 'vs'), [theme]);
  useEffect(
    () => (host.current ? show(host.current, { path, before, after }) : undefined),
    [path, before, after],
  );
  return <div ref={host} className="editor" />;
}

/** Returns what takes the editor down again. */
function show(host: HTMLElement, { path, before, after }: FileState): () => void {
  const language = LANGUAGES.find(([pattern]) => pattern.test(path))?.[1] ?? 'plaintext';
  const place = host.appendChild(document.createElement('div'));
  if (before === after) {
    const plain = editor.create(place, { ...OPTIONS, value: after ?? '', language, ariaLabel: path });
    return () => {
      plain.dispose();
      place.remove();
    };
  }
  const models = {
    original: editor.createModel(before ?? '', language),
    modified: editor.createModel(after ?? '', language),
  };
  const diff = editor.createDiffEditor(place, {
    ...DIFF_OPTIONS,
    originalAriaLabel: path,
    modifiedAriaLabel: path,
  });
  const viewModel = diff.createViewModel(models);
  diff.setModel(viewModel);
  const revealed = diff.onDidUpdateDiff(() => {
    diff.revealLineInCenterIfOutsideViewport(diff.getLineChanges()?.[0]?.modifiedStartLineNumber ?? 1);
  });
  return () => {
    revealed.dispose();
    diff.setModel(null);
    for (const part of [viewModel, diff, models.original, models.modified]) part.dispose();
    place.remove();
  };
}
