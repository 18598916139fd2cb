import type { ReactNode } from 'react';
import { useProgress } from '../storage/progress.ts';
import { useWords } from '../words/words.ts';

/** Every browser on an iPhone is Safari underneath. Chrome and its kin only borrow the engine's name. */
const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(?:e|ium)\//.test(navigator.userAgent);

export function SafariNote(): ReactNode {
  const { safari } = useWords().course.saving;
  const { lms } = useProgress();
  return isSafari && !lms && <p className="callout tone-info">{safari}</p>;
}
