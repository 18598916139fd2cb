import { editor } from 'monaco-editor/editor.js';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { CodeProps } from './CodeView.tsx';
import { languageOf, OPTIONS, useEditorTheme } from './monaco.ts';

const DIFF_OPTIONS = {
  ...OPTIONS,
  renderSideBySide: false,
  renderOverviewRuler: false,
  renderGutterMenu: false,
  ignoreTrimWhitespace: false,
} as const;

export function FileEditor({ path, text, original = text, onChange, autoFocus }: CodeProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editable = onChange !== undefined;
  // While it is being edited, Monaco holds the text: a keystroke must not rebuild the editor.
  const [first] = useState(text);
  const [before, after] = editable ? [first, first] : [original, text];
  const report = useEffectEvent((edited: string) => onChange?.(edited));

  useEditorTheme();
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
  const diff = editor.createDiffEditor(place, DIFF_OPTIONS);
  const viewModel = diff.createViewModel(models);
  diff.setModel(viewModel);
  // Monaco forgets labels that are given with the options, whenever it lays the two out again.
  const labelled = [diff.getOriginalEditor(), diff.getModifiedEditor()].map((side) => {
    const label = (): void => side.updateOptions({ ariaLabel: path });
    label();
    return side.onDidChangeConfiguration(label);
  });
  const revealed = diff.onDidUpdateDiff(() => {
    diff.revealLineInCenterIfOutsideViewport(diff.getLineChanges()?.[0]?.modifiedStartLineNumber ?? 1);
  });
  return () => {
    for (const listener of [revealed, ...labelled]) listener.dispose();
    diff.setModel(null);
    for (const part of [viewModel, diff, models.original, models.modified]) part.dispose();
  };
}
