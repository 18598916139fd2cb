import { WORKSPACE_ROOT } from '../../core/workspace-port.ts';
import type { Access, Execution, Job, Snapshot } from '../../core/workspace-port.ts';
import type { Hosts } from '../hosts.ts';
import { createWorkspace, type Workspace } from '../workspace.ts';

export const FULL: Access = { writable: 'anywhere', readOnly: [], network: true };
export const READ_ONLY: Access = { writable: [], readOnly: [], network: false };
export const WORKSPACE_WRITE: Access = {
  writable: [WORKSPACE_ROOT, '/tmp'],
  readOnly: [`${WORKSPACE_ROOT}/.git`],
  network: false,
};

type Settings = Partial<Omit<Job, 'kind'>>;

const DEFAULTS = { access: FULL, directory: WORKSPACE_ROOT, env: {}, now: 0, timeLimit: 120_000, seed: 0 };

/** A workspace that moves on to each job's snapshot, as the harness would. */
export class Bench {
  readonly workspace: Workspace;
  snapshot: Snapshot;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.snapshot = workspace.initial;
  }

  static with(files: Record<string, string> = {}, hosts: Hosts = {}): Bench {
    return new Bench(createWorkspace({ files, hosts }));
  }

  get files(): Record<string, string> {
    return this.workspace.files(this.snapshot);
  }

  shell(command: string, settings: Settings = {}): Promise<Execution> {
    return this.execute({ ...DEFAULTS, ...settings, kind: 'shell', command });
  }

  patch(patch: string, settings: Settings = {}): Promise<Execution> {
    return this.execute({ ...DEFAULTS, ...settings, kind: 'patch', patch });
  }

  private async execute(job: Job): Promise<Execution> {
    const execution = await this.workspace.execute(this.snapshot, job);
    this.snapshot = execution.after;
    return execution;
  }
}
