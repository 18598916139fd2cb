/** The guest behind `vitest`. One machine reads the configuration, or runs one test file. */
import { startProcess } from './runtime/globals.ts';
import { host } from './runtime/host.ts';
import { readConfig } from './vitest/config.ts';
import { runTestFile } from './vitest/run-file.ts';

export default function main(): void {
  const launch = host('start');
  const process = startProcess(launch);
  if (launch.task.kind === 'config') readConfig(launch.task.path);
  if (launch.task.kind === 'tests') runTestFile(launch.task.path, launch.task.options, process);
}
