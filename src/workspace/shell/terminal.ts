/** A tool call starts a fresh shell. A person's terminal keeps one from line to line, which this imitates. */
import type { ShellState } from './internals.ts';
import type { ShellContext } from './shell-context.ts';

export interface ShellMemory {
  directory: string;
  data: object;
  functions: ShellState['functions'];
  exportedFunctions: ShellContext['exportedFunctions'];
}

/** The parts of just-bash's state that outlive a line. Aliases are among the variables. */
// prettier-ignore
const KEPT_BETWEEN_LINES = new Set([
  'env', 'arrays', 'options', 'shoptOptions', 'previousDir', 'directoryStack', 'lastExitCode', 'lastArg',
  'exportedVars', 'readonlyVars', 'declaredVars', 'associativeArrays', 'integerVars', 'lowercaseVars',
  'uppercaseVars', 'namerefs', 'boundNamerefs',
]);

export function memoryOf(shell: ShellContext, state: ShellState): ShellMemory {
  return {
    directory: state.cwd,
    data: Object.fromEntries(Object.entries(state).filter(([name]) => KEPT_BETWEEN_LINES.has(name))),
    functions: state.functions,
    exportedFunctions: shell.exportedFunctions,
  };
}

/**
 * Restores the state that the previous line left. It is cloned, so that a line that is stopped halfway cannot
 * change the saved state.
 */
export function restoreShellState(shell: ShellContext, state: ShellState, memory: ShellMemory | null): void {
  state.shoptOptions.expand_aliases = true;
  if (!memory) return;
  Object.assign(state, structuredClone(memory.data), { functions: new Map(memory.functions) });
  for (const [variable, exported] of memory.exportedFunctions)
    shell.exportedFunctions.set(variable, exported);
  state.env.set('PWD', state.cwd);
}
