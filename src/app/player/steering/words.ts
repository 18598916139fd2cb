import { acting } from '../../../language/en/acting.ts';
import { withWords } from '../../words/extra.ts';
import { translated } from '../../../language/registry.ts';

const files = import.meta.glob('../../../language/*/acting.ts', { eager: true, import: 'acting' });
export const useActingWords = withWords({ acting: translated(acting, files) });
