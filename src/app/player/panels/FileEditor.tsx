import { editor } from 'monaco-editor/editor.js';
import 'monaco-editor/features/codeEditor/register.js';
import 'monaco-editor/features/codicon/register.js';
import 'monaco-editor/features/diffEditor/register.js';
import 'monaco-editor/features/wordOperations/register.js';
import 'monaco-editor/languages/definitions/javascript/register.js';
import 'monaco-editor/languages/definitions/markdown/register.js';
import 'monaco-editor/languages/definitions/shell/register.js';
import 'monaco-editor/languages/definitions/typescript/register.js';
import 'monaco-editor/languages/definitions/yaml/register.js';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTheme } from '../../preferences.ts';
import type { CodeProps } from './CodeView.tsx';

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
  tabFocusMode: true,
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

const languageOf = (path: string): string =>
  LANGUAGES.find(([pattern]) => pattern.test(path))?.[1] ?? 'plaintext';

export function FileEditor({ path, text, original = text, onChange, autoFocus }: CodeProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const editable = onChange !== undefined;
  // While it is being edited, Monaco holds the text: a keystroke must not rebuild the editor.
  const [first] = useState(text);
  const [before, after] = editable ? [first, first] : [original, text];
  const report = useEffectEvent((edited: string) => onChange?.(edited));

  useEffect(() => editor.setTheme(theme === 'dark' ? theme : 'vs'), [theme]);
  useEffect(() => {
    const place = document.createElement('div');
    host.current?.append(place);
    const dispose =
      before === after
        ? showFile(place, path, after, editable ? (edited) => report(edited) : null)
        : showDiff(place, path, before, after);
    if (autoFocus) place.querySelector<HTMLElement>('[role="textbox"]')?.focus();
    return () => {
      dispose();
      place.remove();
    };
  }, [path, before, after, editable, autoFocus]);
  return <div ref={host} className="editor" />;
}

/** These two return what takes the editor down again. */
function showFile(
  place: HTMLElement,
  path: string,
  value: string,
  onChange: ((text: string) => void) | null,
): () => void {
  const file = editor.create(place, {
    ...OPTIONS,
    value,
    language: languageOf(path),
    ariaLabel: path,
    readOnly: !onChange,
  });
  file.onDidChangeModelContent(() => onChange?.(file.getValue()));
  return () => file.dispose();
}

function showDiff(place: HTMLElement, path: string, before: string, after: string): () => void {
  const language = languageOf(path);
  const models = {
    original: editor.createModel(before, language),
    modified: editor.createModel(after, language),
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
  };
}
