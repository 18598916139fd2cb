import type { PluginOption } from 'vite';

/** What the site, the command line and the unit tests all need in order to bundle the workspace. */
export function enginePlugins(): PluginOption[] {
  return [];
}
