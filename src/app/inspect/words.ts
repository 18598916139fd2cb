import { inspect } from '../../language/en/inspect.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/inspect.ts', { eager: true, import: 'inspect' });
export const useInspectWords = withWords({ inspect: translated(inspect, files) });
