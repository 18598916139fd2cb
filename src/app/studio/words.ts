import { studio as en } from '../../language/en/studio.ts';
import { withWords } from '../words/extra.ts';
import { studio as zh } from '../../language/zh/studio.ts';

export const useStudioWords = withWords({ en: { studio: en }, zh: { studio: zh } });
export type StudioWords = ReturnType<typeof useStudioWords>;
