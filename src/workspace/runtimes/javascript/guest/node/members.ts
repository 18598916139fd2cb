import { unsupported } from '../runtime/errors.ts';

/** Members that a built-in has in Node, and that here fail and say so. */
export function lacking(module: string, names: string): Record<string, () => never> {
  return Object.fromEntries(names.split(' ').map((name) => [name, unsupported(`${module}.${name}`)]));
}
