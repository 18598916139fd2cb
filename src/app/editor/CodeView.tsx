import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import type { CodeProps } from './code-props.ts';
import { VERBATIM } from '../ui/verbatim.ts';

/** Monaco is large, so it is fetched only when it is needed. `null` while it is on its way. */
export function useEditor<Module extends object>(load: () => Promise<Module>): Module | 'failed' | null {
  const [editor, setEditor] = useState<Module | 'failed' | null>(
    () => (loaded.get(load) as Module | undefined) ?? null,
  );
  useEffect(() => {
    load().then(
      (module) => {
        loaded.set(load, module);
        setEditor(module);
      },
      () => setEditor('failed'),
    );
  }, [load]);
  return editor;
}

const loaded = new Map<unknown, object>();
const loadFileEditor = (): Promise<typeof import('./FileEditor.tsx')> => import('./FileEditor.tsx');

export function CodeView(props: CodeProps): ReactNode {
  const editor = useEditor(loadFileEditor);
  if (editor && editor !== 'failed') return <editor.FileEditor {...props} />;
  return <PlainEditor {...props} failed={editor === 'failed'} />;
}

/** Does the job until Monaco is here. */
export function PlainEditor({ path, text, onChange, failed }: CodeProps & { failed: boolean }): ReactNode {
  const say = useWords().panels.files;
  return (
    <div className="editor plain-file">
      {failed && <p className="callout tone-warn">{say.editorFailed}</p>}
      <textarea
        aria-label={path}
        {...VERBATIM}
        readOnly={!onChange}
        value={text}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </div>
  );
}
