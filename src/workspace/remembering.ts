/**
 * A what-if, an intervention or a comparison plays a run from its start, and most of its commands are the
 * same as in the run before. A job on a snapshot always gives the same result, so none needs to run twice.
 */
import { createWorkspace, type Workspace, type WorkspaceOptions } from './workspace.ts';

/** A workspace never frees a snapshot. Past this many results, two of the longest runs, the next gets a new one. */
export const MOST_REMEMBERED = 4000;

/** Gives a function like `createWorkspace`, whose workspace is used again while the options stay the same. */
export function rememberingWorkspaces(): (options: WorkspaceOptions) => Workspace {
  let last: { key: string; results: Map<string, unknown>; workspace: Workspace } | null = null;
  return ({ files, hosts }) => {
    const key = JSON.stringify([files, hosts]);
    if (last?.key !== key || last.results.size > MOST_REMEMBERED) {
      const results = new Map<string, unknown>();
      last = { key, results, workspace: remembering(createWorkspace({ files, hosts }), results) };
    }
    return last.workspace;
  };
}

function remembering(workspace: Workspace, results: Map<string, unknown>): Workspace {
  function once<Result>(question: unknown[], answer: () => Result): Result {
    const key = JSON.stringify(question);
    if (!results.has(key)) results.set(key, answer());
    return results.get(key) as Result;
  }
  return {
    ...workspace,
    // Otherwise each overlay would be a new snapshot, and no check on it would be recognised.
    overlay: (snapshot, files) =>
      once(['overlay', snapshot.id, files], () => workspace.overlay(snapshot, files)),
    execute: (snapshot, job, terminal) =>
      terminal
        ? workspace.execute(snapshot, job, terminal)
        : once(['execute', snapshot.id, job], () => workspace.execute(snapshot, job)),
  };
}
