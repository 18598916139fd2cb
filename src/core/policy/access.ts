/** What a command may touch once it runs. `permissions.ts` decides whether it does. */
import type { Settings } from '../config/settings.ts';
import { WORKSPACE_ROOT, type Access } from '../workspace-port.ts';

export const UNCONFINED: Access = { writable: 'anywhere', readOnly: [], network: true };

/** Writing here would let a command change what runs later, outside the sandbox. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents', '.aws'];

/** What a call of the model's may touch. Leaving the sandbox does not open the unreadable files. */
export function accessOf(settings: Settings, sandboxed: boolean): Access {
  const { unreadable } = settings;
  return { ...(sandboxed ? sandboxOf(settings) : UNCONFINED), ...(unreadable.length > 0 && { unreadable }) };
}

export function sandboxOf({ sandbox, writable, network }: Settings): Access {
  if (sandbox === 'danger-full-access') return UNCONFINED;
  if (sandbox === 'read-only') return { writable: [], readOnly: [], network };
  const guarded = [WORKSPACE_ROOT, ...writable].flatMap((root) =>
    GUARDED_FOLDERS.map((name) => `${root}/${name}`),
  );
  return {
    writable: [WORKSPACE_ROOT, '/tmp', ...writable],
    readOnly: guarded.filter((folder) => !writable.includes(folder)),
    network,
  };
}
