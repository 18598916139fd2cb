import { editor, KeyCode, MarkerSeverity, Range } from 'monaco-editor/editor.js';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { languageOf, OPTIONS, useEditorTheme } from '../editor/monaco.ts';
import { whenCodeIsErased } from '../storage/lab-code.ts';
import type { AgentEditorProps, Crash } from './editor-props.ts';

interface Kept {
  model: editor.ITextModel;
  view: editor.ICodeEditorViewState | null;
  /** The text as the page last knew it. */
  known: string;
  /** The code was erased in another tab, so the next text must not be one that Undo can take back. */
  erased?: boolean;
}

const kept = new Map<string, Kept>();

// Undo must not bring back the last student's code.
whenCodeIsErased(() => {
  for (const [id, file] of kept) {
    if (file.model.isAttachedToEditor()) file.erased = true;
    else if (kept.delete(id)) file.model.dispose();
  }
});

function keptFor(id: string, path: string, text: string): Kept {
  const known = kept.get(id);
  if (known) return known;
  const model = editor.createModel(text, languageOf(path));
  model.setEOL(editor.EndOfLineSequence.LF);
  model.detectIndentation(true, path.endsWith('.py') ? 4 : 2);
  const made = { model, view: null, known: text };
  kept.set(id, made);
  return made;
}

export function AgentEditor({ id, path, text, crash, jump, onChange }: AgentEditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const shown = useRef<{ view: editor.IStandaloneCodeEditor; replaceText(text: string): void }>(null);
  const latest = useEffectEvent(() => text);
  const report = useEffectEvent(onChange);
  useEditorTheme();

  useLayoutEffect(() => {
    const place = document.createElement('div');
    host.current?.append(place);
    const file = keptFor(id, path, latest());
    const { model } = file;
    const view = editor.create(place, {
      ...OPTIONS,
      model,
      readOnly: false,
      ariaLabel: path,
      fontSize: 13,
      renderLineHighlight: 'line',
      fixedOverflowWidgets: true,
      // A closing brace that is typed on its own line would double the one that Monaco had added.
      autoClosingBrackets: 'never',
      // A line of Python often ends in a name, and Enter must then start the next line.
      acceptSuggestionOnEnter: 'off',
    });
    if (file.view) view.restoreViewState(file.view);
    else showEnd(view, model);
    indentOnceEditing(view);
    let replacing = false;
    view.onDidChangeModelContent(({ isFlush }) => {
      if (replacing || isFlush) return;
      const before = file.known;
      file.erased = false;
      report((file.known = model.getValue()), before);
    });
    const replaceText = (next: string): void => {
      if (file.erased) model.setValue((file.known = next));
      file.erased = false;
      if (next === file.known) return;
      const position = view.saveViewState();
      replacing = true;
      // As an edit, so that Undo takes it back.
      model.pushStackElement();
      model.pushEditOperations(
        null,
        [{ range: model.getFullModelRange(), text: (file.known = next) }],
        () => null,
      );
      model.pushStackElement();
      replacing = false;
      view.restoreViewState(position);
    };
    shown.current = { view, replaceText };
    return () => {
      file.view = view.saveViewState();
      shown.current = null;
      view.dispose();
      place.remove();
    };
  }, [id, path]);
  useLayoutEffect(() => shown.current?.replaceText(text), [id, text]);
  useEffect(() => (crash && shown.current ? mark(shown.current.view, crash) : undefined), [id, crash]);
  useEffect(() => {
    const view = shown.current?.view;
    if (!jump || !view) return;
    view.setPosition({ lineNumber: jump.line, column: jump.column ?? 1 });
    view.revealLineInCenter(jump.line);
    view.focus();
    host.current?.scrollIntoView({ block: 'nearest' });
  }, [jump]);
  return <div ref={host} className="editor" />;
}

/** An agent's loop stands under its helpers, so that is where the work is. */
function showEnd(view: editor.IStandaloneCodeEditor, model: editor.ITextModel): void {
  const end = model.getFullModelRange().getEndPosition();
  view.setPosition(end);
  view.revealPosition(end, editor.ScrollType.Immediate);
}

/** Tab passes through the editor until the student clicks or types in it, and again after Escape. */
function indentOnceEditing(view: editor.IStandaloneCodeEditor): void {
  const passThrough = (tabFocusMode: boolean): void => view.updateOptions({ tabFocusMode });
  view.onMouseDown(() => passThrough(false));
  view.onDidBlurEditorText(() => passThrough(true));
  view.onKeyDown(({ keyCode }) => {
    if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift) passThrough(keyCode === KeyCode.Escape);
  });
}

/** Returns a way to take the mark off. */
function mark(view: editor.IStandaloneCodeEditor, crash: Crash): (() => void) | undefined {
  const model = view.getModel();
  if (!model) return undefined;
  const line = Math.max(1, Math.min(crash.line, model.getLineCount()));
  const end = model.getLineMaxColumn(line);
  const start =
    crash.column !== null && crash.column < end ? crash.column : model.getLineFirstNonWhitespaceColumn(line);
  const range = new Range(line, start || 1, line, end);
  editor.setModelMarkers(model, 'crash', [
    { ...range, message: crash.message, severity: MarkerSeverity.Error },
  ]);
  const tint = view.createDecorationsCollection([
    {
      range,
      options: {
        isWholeLine: true,
        className: 'lab-crash-line',
        linesDecorationsClassName: 'lab-crash-margin',
      },
    },
  ]);
  view.revealLineInCenterIfOutsideViewport(line);
  return () => {
    tint.clear();
    if (!model.isDisposed()) editor.setModelMarkers(model, 'crash', []);
  };
}
