import { editor, KeyCode, MarkerSeverity, Uri } from 'monaco-editor/editor.js';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { spliceBetween } from '../../runs/interventions.ts';
import type { Diagnostic } from '../../learning/checking/diagnose.ts';
import type { Place } from '../../scenario/problem.ts';
import { languageOf, OPTIONS, useEditorTheme } from '../editor/monaco.ts';
import { SCENARIO_URI } from './yaml-help.ts';

export interface SourceProps {
  /** `null` for the scenario's own file. */
  path: string | null;
  label: string;
  text: string;
  diagnostics: readonly Diagnostic[];
  /** The caret moves to this place whenever it is a new object. */
  reveal: Place | null;
  onChange(text: string): void;
  /** Tab indents here, so Escape is the way out. */
  onLeave(): void;
}

const EDITING = {
  ...OPTIONS,
  model: null,
  readOnly: false,
  tabFocusMode: false,
  fontSize: 13,
  renderLineHighlight: 'line',
  overviewRulerLanes: 1,
  fixedOverflowWidgets: true,
  wrappingIndent: 'indent',
  wordBasedSuggestions: 'off',
  // Suggestions that come unasked start with none selected, so that Enter still makes a new line.
  suggest: { selectionMode: 'never' },
  acceptSuggestionOnEnter: 'smart',
  quickSuggestions: { other: true, strings: true, comments: false },
  unicodeHighlight: { ambiguousCharacters: false },
} as const;

/** Each file keeps its undo history and its scroll position for as long as the draft is open. */
export function SourceEditor({
  path,
  label,
  text,
  diagnostics,
  reveal,
  onChange,
  onLeave,
}: SourceProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const open = useRef<{
    view: editor.IStandaloneCodeEditor;
    places: Map<editor.ITextModel, editor.ICodeEditorViewState | null>;
  }>(null);
  const following = useRef(false);
  const report = useEffectEvent(onChange);
  const leave = useEffectEvent(onLeave);
  useEditorTheme();

  useEffect(() => {
    if (!host.current) return undefined;
    const view = editor.create(host.current, EDITING);
    const places = new Map<editor.ITextModel, editor.ICodeEditorViewState | null>();
    view.onDidChangeModelContent(() => following.current || report(view.getValue()));
    view.addCommand(
      KeyCode.Escape,
      () => leave(),
      '!suggestWidgetVisible && !findWidgetVisible && !inSnippetMode',
    );
    view.addCommand(
      KeyCode.Tab,
      () => view.trigger('keyboard', 'focusAndAcceptSuggestion', null),
      'suggestWidgetVisible && !suggestWidgetHasFocusedSuggestion && !inSnippetMode',
    );
    open.current = { view, places };
    return () => {
      view.dispose();
      for (const model of places.keys()) model.dispose();
    };
  }, []);

  useEffect(() => {
    if (!open.current) return;
    const { view, places } = open.current;
    const uri = path === null ? Uri.parse(SCENARIO_URI) : Uri.file(`/workspace/${path}`);
    const model =
      editor.getModel(uri) ?? editor.createModel(text, path === null ? 'yaml' : languageOf(path), uri);
    const shown = view.getModel();
    if (model !== shown) {
      if (shown) places.set(shown, view.saveViewState());
      if (!places.has(model)) places.set(model, null);
      model.updateOptions({ tabSize: model.getLanguageId() === 'python' ? 4 : 2, insertSpaces: true });
      model.setEOL(editor.EndOfLineSequence.LF);
      view.setModel(model);
      view.restoreViewState(places.get(model) ?? null);
    }
    view.updateOptions({ ariaLabel: label });
    following.current = true;
    if (model.getValue() !== text) follow(model, text);
    following.current = false;
  }, [path, label, text]);

  useEffect(() => {
    const model = open.current?.view.getModel();
    if (model)
      editor.setModelMarkers(
        model,
        'turnlab',
        diagnostics.map((each) => markerOf(each, model)),
      );
  }, [path, diagnostics]);

  useEffect(() => {
    const view = open.current?.view;
    if (!reveal || !view) return;
    view.setPosition({ lineNumber: reveal.line, column: reveal.column });
    view.revealLineInCenterIfOutsideViewport(reveal.line);
    view.focus();
  }, [reveal]);

  return (
    <div className="editor">
      <div ref={host} />
    </div>
  );
}

/** Applies a change made outside the editor as one small edit, so that it can be undone. */
function follow(model: editor.ITextModel, text: string): void {
  const old = Array.from(model.getValue());
  const { from, remove, insert } = spliceBetween('', old.join(''), text);
  const [start, end] = [from, from + remove].map((at) =>
    model.getPositionAt(old.slice(0, at).join('').length),
  );
  if (!start || !end) return;
  const range = {
    startLineNumber: start.lineNumber,
    startColumn: start.column,
    endLineNumber: end.lineNumber,
    endColumn: end.column,
  };
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text: insert }], () => null);
  model.pushStackElement();
}

function markerOf(
  { line, column, message, severity }: Diagnostic,
  model: editor.ITextModel,
): editor.IMarkerData {
  const lineNumber = Math.min(line, model.getLineCount());
  return {
    message,
    severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    startLineNumber: lineNumber,
    endLineNumber: lineNumber,
    startColumn: column,
    endColumn: model.getLineMaxColumn(lineNumber),
  };
}
