import type { Execution, FileChange, Job, Snapshot, TestRun, WorkspacePort } from '../core/workspace-port.ts';
import type { HiddenBlobs } from './files/git-copies.ts';
import { layOver } from './files/overlay.ts';
import { portPath } from './files/paths.ts';
import { SYSTEM, withNewerPrograms } from './files/system.ts';
import { nodeAt, withNode, type Directory } from './files/tree.ts';
import { withFirstCommit } from './git/first-commit.ts';
import type { Hosts } from './hosts.ts';
import { namingLimit } from './limits.ts';
import { Machine } from './machine.ts';
import { applyPatch, inspectPatch } from './patch/apply.ts';
import type { Output } from './program.ts';
import { loadTree, saveTree, type SavedWorkspace } from './saved.ts';
import type { Terminal } from './terminal.ts';
import {
  ignoreFilesOf,
  versionOf,
  Versions,
  visibleFiles,
  type IgnoreFiles,
  type State,
} from './versions.ts';

export type { SavedWorkspace } from './saved.ts';

export interface Workspace extends WorkspacePort {
  /** With a terminal, a command line goes on in the shell that the line before it left. */
  execute(snapshot: Snapshot, job: Job, terminal?: Terminal): Promise<Execution>;
  save(snapshot: Snapshot): SavedWorkspace;
}

export interface WorkspaceOptions {
  /** Path to content. A relative path lies in `/workspace`. Default: no files. */
  files?: Readonly<Record<string, string>>;
  /** The only hosts that commands can reach, with their pages. Default: none. */
  hosts?: Hosts;
}

/**
 * Makes the machine on which the model's tools run: files, a shell, git and a network, all in memory.
 * It is the harness's `workspace` port. `/workspace` starts as a git repository with the files
 * committed, and `initial` is the snapshot of that state. Nothing in it can touch the real machine.
 */
export function createWorkspace({ files = {}, hosts = {} }: WorkspaceOptions = {}): Workspace {
  const root = layOver(SYSTEM, files);
  const ignoreFiles = ignoreFilesOf(root);
  return openWorkspace(withFirstCommit(root, new Versions(ignoreFiles).rules), ignoreFiles, hosts);
}

/** Throws, saying what is wrong, if `saved` is not what `save` wrote. */
export function restoreWorkspace(saved: SavedWorkspace, hosts: Hosts): Workspace {
  const { root, ignoreFiles } = loadTree(saved);
  return openWorkspace(withNewerPrograms(root), ignoreFiles, hosts);
}

function openWorkspace(start: Directory, ignoreFiles: IgnoreFiles, hosts: Hosts): Workspace {
  const versions = new Versions(ignoreFiles);
  const states: State[] = [];
  /** By snapshot. Git may still hold a version of an unreadable file that no file or commit shows. */
  const hiddenBlobs = new Map<number, HiddenBlobs | undefined>();

  function issue(state: State): Snapshot {
    return { id: states.push(state) - 1, version: versionOf(state) };
  }

  function stateOf(snapshot: Snapshot): State {
    const state = states[snapshot.id];
    if (!state) throw new Error(`Snapshot ${snapshot.id} does not belong to this workspace.`);
    return state;
  }

  function advance(
    snapshot: Snapshot,
    root: Directory,
    hidden = hiddenBlobs.get(snapshot.id),
  ): { after: Snapshot; changes: FileChange[] } {
    if (root === stateOf(snapshot).root) return { after: snapshot, changes: [] };
    const { state, changes } = versions.advance(stateOf(snapshot), root);
    const after = issue(state);
    hiddenBlobs.set(after.id, hidden);
    return { after, changes };
  }

  /**
   * Notes the version that tests ran on, if files were edited after them. Filling an empty file is no edit:
   * it holds the tests' output.
   */
  function dated({ run: tests, root }: Machine['testRuns'][number], start: State, end: Directory): TestRun {
    if (root === end) return tests;
    const { state } = versions.advance(start, root);
    const edited = versions.advance(state, end).changes.some(({ versioned, before }) => versioned && before);
    return edited ? { ...tests, ranOn: versionOf(state) } : tests;
  }

  async function execute(snapshot: Snapshot, job: Job, terminal?: Terminal): Promise<Execution> {
    const before = stateOf(snapshot).root;
    const hidden = hiddenBlobs.get(snapshot.id) ?? new Map<string, string>();
    const machine = new Machine(before, hosts, job, { start, hidden });
    const { exitCode, stdout, stderr } = await run(machine, job, terminal);
    if (machine.loadFailure) throw machine.loadFailure;
    const { wrote, copies } = machine.sandbox;
    // Whatever a command left in /dev goes away with it.
    const root =
      Object.values(wrote).includes(true) || machine.files.cached
        ? withNode(machine.files.root, '/dev', nodeAt(before, '/dev'), machine.files.root.modified)
        : before;
    const { after, changes } = advance(snapshot, root, copies && new Map([...hidden, ...copies.remembered]));
    const changed = new Set(changes.map(({ path }) => path));
    const putBack = Array.from(machine.files.readAltered, portPath).filter(
      (path) => versions.counts(path) && !changed.has(path),
    );
    return {
      after,
      changes,
      ...(putBack.length > 0 && { putBack }),
      ...(machine.scripts.length > 0 && { scripts: machine.scripts }),
      exitCode,
      stdout,
      stderr: machine.stopped === 'compute' ? namingLimit(stderr, machine.limit) : stderr,
      timedOut: machine.stopped,
      slept: machine.clock.slept,
      wrote,
      reached: [...machine.network.reached],
      ...(machine.network.sent.length > 0 && { sent: machine.network.sent }),
      refusals: machine.sandbox.distinctRefusals(),
      testRuns: machine.testRuns.map((tested) => dated(tested, stateOf(snapshot), root)),
    };
  }

  return {
    initial: issue(versions.advance(null, start).state),
    execute,
    files: (snapshot) => visibleFiles(stateOf(snapshot).root),
    overlay: (snapshot, files) => advance(snapshot, layOver(stateOf(snapshot).root, files)),
    inspectPatch: (snapshot, job) => inspectPatch(stateOf(snapshot).root, job),
    inspectCommand: async (command) =>
      (inspection ??= await import('./shell/inspect.ts')).inspectCommand(command),
    save: (snapshot) => saveTree(stateOf(snapshot).root, ignoreFiles),
  };
}

// The shell is large, so it loads when it is first needed. `import()` takes time even once it has loaded.
let shell: typeof import('./shell/run.ts') | undefined;
let inspection: typeof import('./shell/inspect.ts') | undefined;

async function run(machine: Machine, job: Job, terminal?: Terminal): Promise<Output> {
  if (job.kind === 'patch') return applyPatch(machine, job.directory, job.patch);
  shell ??= await import('./shell/run.ts');
  return shell.runCommandLine(machine, job, terminal);
}
