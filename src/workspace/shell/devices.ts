import type { Machine } from '../machine.ts';

const DEVICE_SIZE = 65_536;

/** Pipes do not stream, so the endless devices are finite files, made for a script that names them. */
export function provideDevices(machine: Machine, source: string): void {
  for (const device of new Set(source.match(/\/dev\/(zero|u?random)\b/g))) {
    const bytes = new Uint8Array(DEVICE_SIZE);
    machine.files.write(device, device === '/dev/zero' ? bytes : bytes.map(() => machine.random() * 256));
  }
}
