import { unsupported } from '../runtime/errors.ts';

/** Functions that a built-in module has in Node but not here. Each throws a "not simulated" error. */
export function lacking(module: string, names: string): Record<string, () => never> {
  return Object.fromEntries(names.split(' ').map((name) => [name, unsupported(`${module}.${name}`)]));
}
