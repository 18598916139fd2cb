const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const middles = (runs) => runs[0].map((_, part) => middle(runs.map((run) => run[part])));

async function repeated(times, measure) {
  const values = [];
  for (let attempt = 0; attempt < times; attempt++) values.push(await measure(attempt));
  return values;
}

export const median = async (measure, times = 7) => middle(await repeated(times, measure));

/** For a measure that gives several figures at once: the median of each. */
export const medians = async (measure, times) => middles(await repeated(times, measure));

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const ms = (value) => `${Math.round(value)} ms`;
export const seconds = (value) => `${(value / 1000).toFixed(2)} s`;

export const slowCpu = (devtools, slow) =>
  devtools.send('Emulation.setCPUThrottlingRate', { rate: slow ? 4 : 1 });

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await slowCpu(devtools, true);
  // 1.6 Mbit/s down, with a round trip of 150 ms.
  const conditions = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await devtools.send('Network.emulateNetworkConditions', conditions);
}

/** Acts in the page, and resolves with the milliseconds until a painted frame shows `selector`. */
export function untilPainted(locator, selector, value) {
  return locator.evaluate(
    async (target, [wanted, position]) => {
      await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle)));
      const start = performance.now();
      if (position === undefined) target.click();
      else {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(target, position);
        target.dispatchEvent(new Event('input', { bubbles: true }));
      }
      do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      while (!document.querySelector(wanted));
      return performance.now() - start;
    },
    [selector, value],
  );
}

export const atEvent = (number) => `.controls input[aria-valuetext="Event ${number}"]`;

/**
 * Measures each of `subjects` in turn, round after round, so that a change in the machine's speed
 * falls on all alike. Gives each subject's median, or its medians if the measure gives several figures.
 */
export async function inTurns(subjects, measure, rounds = 7) {
  const taken = new Map(subjects.map((subject) => [subject, []]));
  for (let round = 0; round < rounds; round++)
    for (const subject of round % 2 === 0 ? subjects : subjects.toReversed())
      taken.get(subject).push(await measure(subject, round));
  return [...taken.values()].map((runs) => (Array.isArray(runs[0]) ? middles(runs) : middle(runs)));
}

/** Words this build's figure beside the release's. */
export const ratio = ([now, release], unit) =>
  `${(now / release).toFixed(2)}× (${unit(now)} against ${unit(release)})`;
