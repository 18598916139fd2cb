/**
 * Monaco, with only the features that we use. Features cannot be added after it has started, so those of the
 * studio are imported here too.
 */
import { editor } from 'monaco-editor/editor.js';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController.js';
import 'monaco-editor/features/clipboard/register.js';
import 'monaco-editor/features/comment/register.js';
import 'monaco-editor/features/find/register.js';
import 'monaco-editor/features/hover/register.js';
import 'monaco-editor/features/linesOperations/register.js';
import 'monaco-editor/features/snippet/register.js';
import 'monaco-editor/features/codeEditor/register.js';
import 'monaco-editor/features/codicon/register.js';
import 'monaco-editor/features/diffEditor/register.js';
import 'monaco-editor/features/wordOperations/register.js';
import 'monaco-editor/languages/definitions/ini/register.js';
import 'monaco-editor/languages/definitions/javascript/register.js';
import 'monaco-editor/languages/definitions/markdown/register.js';
import 'monaco-editor/languages/definitions/python/register.js';
import 'monaco-editor/languages/definitions/shell/register.js';
import 'monaco-editor/languages/definitions/typescript/register.js';
import 'monaco-editor/languages/definitions/yaml/register.js';
import { useEffect } from 'react';
import { useTheme } from '../storage/preferences.ts';

globalThis.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor-worker.ts', import.meta.url), { type: 'module' }),
};

const LANGUAGES: readonly [RegExp, string][] = [
  [/\.[cm]?tsx?$/, 'typescript'],
  [/\.(?:[cm]?jsx?|json)$/, 'javascript'],
  [/\.pyi?$/, 'python'],
  // Monaco has no TOML. INI colours its sections, keys and strings well enough.
  [/\.(?:ini|cfg|toml)$/, 'ini'],
  [/\.md$/, 'markdown'],
  [/\.sh$|\/pre-commit$/, 'shell'],
  [/\.ya?ml$/, 'yaml'],
];

export const OPTIONS = {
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

/** A changed word is tinted on top of its line. Monaco's own two tints leave too little contrast. */
const CHANGES = {
  'diffEditor.insertedLineBackground': '#2ea04326',
  'diffEditor.insertedTextBackground': '#2ea04326',
  'diffEditor.removedLineBackground': '#f8514922',
  'diffEditor.removedTextBackground': '#f8514922',
};

const lineNumbers = (colour: string): editor.IColors => ({
  'editorLineNumber.foreground': colour,
  'editorLineNumber.dimmedForeground': colour,
});

/** Some of Monaco's own colours are too faint, above all on a changed line. */
editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: [
    { token: 'comment', foreground: '1b6419' },
    { token: 'number', foreground: '08604f' },
    { token: 'type', foreground: '005f6b' },
    { token: 'variable.predefined', foreground: '36508f' },
  ],
  colors: { ...CHANGES, ...lineNumbers('#586274') },
});
editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'comment', foreground: '9cc98a' },
    { token: 'keyword', foreground: '8cc4f2' },
    { token: 'string', foreground: 'e8b9a4' },
    { token: 'regexp', foreground: 'e3a9cf' },
    { token: 'variable.predefined', foreground: '8cc4f2' },
  ],
  colors: { ...CHANGES, 'editor.background': '#1a1f28', ...lineNumbers('#a0aabb') },
});

export function useEditorTheme(): void {
  const theme = useTheme();
  useEffect(() => editor.setTheme(theme), [theme]);
}

export const languageOf = (path: string): string =>
  LANGUAGES.find(([pattern]) => pattern.test(path))?.[1] ?? 'plaintext';
