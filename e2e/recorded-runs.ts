/** Holds the runs that a page plays against the recorded digests, which a unit test holds against Node. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Neither of the places in which Node plays them. */
export const FAR_AWAY = { timezoneId: 'Asia/Kathmandu', locale: 'tr-TR' };

const RECORDED = new Map(
  readFileSync('fixtures/bundled-runs.tsv', 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .map(([name, , digest]) => [name, digest]),
);

export const recordedDigest = (id: string, variant: string | null) =>
  RECORDED.get(variant ? `${id}/${variant}` : id);

export const digestOf = (lines: string[]) =>
  createHash('sha256').update(`[${lines.join()}]`).digest('hex').slice(0, 16);

/** Keeps the events of each run as they cross from the worker to the page. */
export function tapWorker() {
  const Original = Worker;
  globalThis.tapped = new Map();
  globalThis.Worker = class extends Original {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', ({ data }) => {
        if (data?.kind !== 'event') return;
        if (!globalThis.tapped.has(data.id)) globalThis.tapped.set(data.id, []);
        globalThis.tapped.get(data.id).push(JSON.stringify(data.event));
      });
    }
  };
}

/** The digests of the runs that were played since the last time of asking. A question may play one of its own. */
export async function takeDigests(page): Promise<string[]> {
  const runs = await page.evaluate(() => {
    const taken = [...globalThis.tapped.values()];
    globalThis.tapped.clear();
    return taken;
  });
  return runs.map(digestOf);
}

/** The runs that the walk through the course plays: each lesson's path, but for a choice between decisions. */
export const isWalked = ({ lesson }, variant: string | null) =>
  lesson?.path.some((run) => run.variant === variant && run.otherDecisions.length === 0) ?? false;
