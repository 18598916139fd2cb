import { labScreen } from '../../language/en/lab-screen.ts';
import { translated } from '../../language/registry.ts';
import type { AgentLanguage } from '../../scenario/lab.ts';
import { withWords } from '../words/extra.ts';

const files = import.meta.glob('../../language/*/lab-screen.ts', { eager: true, import: 'labScreen' });
export const useLabWords = withWords({ lab: translated(labScreen, files) });

export const LANGUAGE_NAMES: Record<AgentLanguage, string> = {
  js: 'JavaScript',
  ts: 'TypeScript',
  py: 'Python',
};
