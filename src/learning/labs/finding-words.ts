import { word } from '../../language/coded.ts';
import { labFindings } from '../../language/en/lab-findings.ts';
import { translated, type Language } from '../../language/registry.ts';
import type { Finding } from './judge/finding.ts';

const files = import.meta.glob('../../language/*/lab-findings.ts', { eager: true, import: 'labFindings' });
const findingWords = translated(labFindings, files);

/** With the marks of `language/rich.ts` around its code. */
export const findingSentence = (finding: Finding, language: Language): string =>
  word(findingWords(language), finding);
