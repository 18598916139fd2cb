import type { Crash } from '../../learning/labs/crash.ts';

export type { Crash };

export interface AgentEditorProps {
  /** Names the code, whose undo history and cursor are kept while the editor is away. */
  id: string;
  path: string;
  text: string;
  /** Its line is marked. */
  crash: Crash | null;
  /** A new object moves the cursor to its line. */
  jump: Crash | null;
  onChange(text: string, before: string): void;
}
