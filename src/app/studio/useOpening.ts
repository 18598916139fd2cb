import { useEffect, useRef, useState } from 'react';
import { asId, newId } from '../../learning/authoring/new-id.ts';
import {
  fromRepository,
  type Progress,
  type Refusal,
} from '../../learning/authoring/repository/from-repository.ts';
import type { Problem } from '../../scenario/problem.ts';
import { workerRunner } from '../engine/runner.ts';
import { draftLink } from '../routing/route.ts';
import { useLanguage } from '../storage/preferences.ts';
import { createDraft } from './drafts.ts';
import type { Given } from './given-folder.ts';
import { unreadReports } from './ReportButton.tsx';
import { fromFiles } from './starts.ts';

export type Opening =
  | { kind: 'idle' | 'nothingFound' | 'failed' }
  | { kind: 'working'; progress: Progress }
  | { kind: 'problems'; problems: Problem[] }
  | { kind: 'refused'; refusal: Refusal };

const IDLE: Opening = { kind: 'idle' };

/** Files go by faster than anyone can read a count. */
const FILES_PER_UPDATE = 20;

/**
 * Turns the author's files into drafts: the scenarios among them, or else one that is made from their project.
 * A second drop takes the place of one that is under way, and leaving the page cancels it.
 */
export function useOpening(
  onDrafts: () => void,
): [Opening, open: (given: Given) => void, cancel: () => void] {
  const language = useLanguage();
  const [opening, setOpening] = useState(IDLE);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const work = async (given: Given, signal: AbortSignal): Promise<Opening> => {
    const onProgress = (progress: Progress): void => {
      signal.throwIfAborted();
      if (progress.stage !== 'listing' || progress.seen % FILES_PER_UPDATE === 0)
        setOpening({ kind: 'working', progress });
    };
    const options = { idFor: (name: string) => newId(asId(name) || undefined), language, onProgress };
    const origin = await given.origin();
    const imported = origin && (await fromRepository(origin, { ...options, runner: workerRunner(signal) }));
    signal.throwIfAborted();
    if (imported) {
      if (imported.kind !== 'made') return { kind: 'refused', refusal: imported };
      const { id } = await createDraft(imported.folder, imported.report);
      unreadReports.add(id);
      if (!signal.aborted) location.assign(draftLink(id));
      return IDLE;
    }

    const { folders, problems } = await fromFiles(await given.files());
    signal.throwIfAborted();
    const [only, another] = folders;
    if (only && !another && problems.length === 0) location.assign(draftLink((await createDraft(only)).id));
    else {
      for (const folder of folders) await createDraft(folder);
      onDrafts();
    }
    return only || problems.length > 0 ? { kind: 'problems', problems } : { kind: 'nothingFound' };
  };

  const cancel = (): void => {
    running.current?.abort();
    setOpening(IDLE);
  };
  const open = (given: Given): void => {
    cancel();
    const { signal } = (running.current = new AbortController());
    void work(given, signal)
      .catch((): Opening => ({ kind: 'failed' }))
      .then((result) => signal.aborted || setOpening(result));
  };
  return [opening, open, cancel];
}
