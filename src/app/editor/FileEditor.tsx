import { editor } from 'monaco-editor/editor.js';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { CodeProps } from './code-props.ts';
import { languageOf, OPTIONS, useEditorTheme } from './monaco.ts';

const DIFF_OPTIONS = {
  ...OPTIONS,
  renderSideBySide: false,
  renderOverviewRuler: false,
  renderGutterMenu: false,
  ignoreTrimWhitespace: false,
} as const;

export function FileEditor({
  path,
  text,
  original = text,
  opensAt,
  onChange,
  autoFocus,
}: CodeProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editable = onChange !== undefined;
  // While it is being edited, Monaco holds the text: a keystroke must not rebuild the editor.
  const [before, after] = editable ? [null, null] : [original, text];
  const shown = useRef<Shown>(null);
  const latest = useEffectEvent(() => text);
  const report = useEffectEvent((edited: string) => onChange?.(edited));

  useEditorTheme();
  useEffect(() => {
    const place = document.createElement('div');
    host.current?.append(place);
    const view =
      before === null || after === null || before === after
        ? showFile(place, path, latest(), editable ? (edited) => report(edited) : null)
        : showDiff(place, path, before, after, opensAt);
    shown.current = view;
    if (autoFocus) place.querySelector<HTMLElement>('[role="textbox"]')?.focus();
    return () => {
      shown.current = null;
      view.dispose();
      place.remove();
    };
  }, [path, before, after, opensAt, editable, autoFocus]);
  useLayoutEffect(() => {
    if (editable) shown.current?.replaceText?.(text);
  }, [editable, text]);
  return <div ref={host} className="editor" />;
}

interface Shown {
  dispose(): void;
  /** For a change that was not typed, such as a merge. */
  replaceText?(text: string): void;
}

function showFile(
  place: HTMLElement,
  path: string,
  value: string,
  onChange: ((text: string) => void) | null,
): Shown {
  const file = editor.create(place, {
    ...OPTIONS,
    value,
    language: languageOf(path),
    ariaLabel: path,
    readOnly: !onChange,
    // A line of Python often ends in a name, and Enter must then start the next line.
    acceptSuggestionOnEnter: 'off',
  });
  let known = value;
  file.onDidChangeModelContent(({ isFlush }) => {
    if (!isFlush) onChange?.((known = file.getValue()));
  });
  const replaceText = (text: string): void => {
    if (text === known) return;
    const position = file.saveViewState();
    // This also empties the undo stack, where the file's older lines would be waiting to come back.
    file.setValue((known = text));
    file.restoreViewState(position);
  };
  return { dispose: () => file.dispose(), replaceText };
}

const lengthOf = (change: editor.ILineChange): number =>
  change.modifiedEndLineNumber - change.modifiedStartLineNumber;

function showDiff(
  place: HTMLElement,
  path: string,
  before: string,
  after: string,
  opensAt: CodeProps['opensAt'],
): Shown {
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
    const changes = diff.getLineChanges() ?? [];
    if (opensAt === 'longest') {
      const [longest] = changes.toSorted((a, b) => lengthOf(b) - lengthOf(a));
      diff.revealLineNearTop(longest?.modifiedStartLineNumber ?? 1, editor.ScrollType.Immediate);
    } else diff.revealLineInCenterIfOutsideViewport(changes[0]?.modifiedStartLineNumber ?? 1);
  });
  const dispose = (): void => {
    for (const listener of [revealed, ...labelled]) listener.dispose();
    diff.setModel(null);
    for (const part of [viewModel, diff, models.original, models.modified]) part.dispose();
  };
  return { dispose };
}
