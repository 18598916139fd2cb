import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import type { CodeProps } from './code-props.ts';

/** Monaco is large, so it is fetched only now. Until it is here, plain text does the job. */
export function CodeView(props: CodeProps): ReactNode {
  const say = useWords().panels.files;
  const [editor, setEditor] = useState<{ FileEditor: ComponentType<CodeProps> } | 'failed' | null>(null);
  useEffect(() => {
    import('./FileEditor.tsx').then(setEditor, () => setEditor('failed'));
  }, []);
  if (editor && editor !== 'failed') return <editor.FileEditor {...props} />;
  const { path, text, onChange } = props;
  return (
    <div className="editor plain-file">
      {editor === 'failed' && <p className="callout tone-warn">{say.editorFailed}</p>}
      <textarea
        aria-label={path}
        spellCheck={false}
        readOnly={!onChange}
        value={text}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </div>
  );
}
