import type { GradeCase } from '../../learning/checking/lab-proof.ts';
import { askEngine } from '../engine/engine.ts';

const MOST_KEPT = 1000;

/** The studio checks again at every pause in typing, and most edits change no case and no program. */
const kept = new Map<string, Awaited<ReturnType<GradeCase>>>();

export function gradeInWorker(signal: AbortSignal): GradeCase {
  return async (labCase, agent, seed) => {
    const given = { labCase, agent, seed };
    const key = JSON.stringify(given);
    const { run, ...result } = kept.get(key) ?? (await askEngine('gradeCase', given, { signal }));
    const slim = { ...result, run: run && { cutOff: run.cutOff } };
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, slim);
    return slim;
  };
}
