/** Opens what the first release stored. Its saved threads are tested in `runs/saved-thread.test.ts`. */
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { anchorTracker } from '../../analysis/anchors.ts';
import { loadScenarioPath } from '../../cli/scenario-files.ts';
import { readSuspendData } from '../../learning/export/scorm/suspend-data.ts';
import { readResultFile } from '../../learning/progress-file.ts';
import { runPlan } from '../../runs/run.ts';
import { catalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { readAddress } from '../compare/address.ts';
import { planned } from '../compare/compute.ts';
import { readAxes } from '../map/axes.ts';
import { openCarried } from '../routing/open-carried.ts';
import { parseRoute } from '../routing/route.ts';
import { writeRun, type RunSpec } from '../routing/run-spec.ts';
import { packedIn } from '../site/received.ts';

const FOLDER = 'fixtures/releases/67ee5e6';
const sample = (path: string) => readFileSync(`${FOLDER}/${path}`, 'utf8');
const links = JSON.parse(sample('links.json'));
const stored = JSON.parse(sample('browser/local-storage.json'));
vi.stubGlobal('localStorage', { getItem: (key) => stored[key] ?? null, setItem: () => undefined });

const load = (path: string) => loadScenarioPath(path).scenario!;
const login = load('scenarios/login-timeout');
const routeOf = (name: string): any => parseRoute(links[name].link);

async function eventsOf(scenario: Scenario, run: RunSpec) {
  return (await runPlan(planned(scenario, run)!.plan, { interventions: run.interventions })).events;
}

test('the template loads, and each of its runs ends as it says', async () => {
  for (const plan of load(`${FOLDER}/scenarios/template`).plans)
    expect((await runPlan(plan)).events.at(-1)).toMatchObject(plan.expect!);
});

describe('a link', () => {
  test.each(['whatIfs', 'interventions', 'variant', 'carried'])(
    'to the player, %s, leads to the same place and ending',
    async (name) => {
      const { link, ending } = links[name];
      const { run, at } = routeOf(name);
      const packed = packedIn(link);
      const events = await eventsOf(packed ? (openCarried(run.scenario, packed) as any).value : login, run);
      expect(link).toContain(writeRun(run));
      expect(events.map(anchorTracker()).at(-1)).toBe(at);
      expect(events.at(-1)).toMatchObject({ ending });
    },
  );

  test('carries its scenario whole', () => {
    expect(openCarried('plain', packedIn(links.carried.link)!)).toEqual({
      kind: 'found',
      value: { ...load(`${FOLDER}/scenarios/plain.yaml`), linked: true },
    });
  });

  test('to a comparison names both runs, and an event that exists', async () => {
    const { a, b, place } = readAddress(login.id, routeOf('compare').query) as any;
    expect([a, b]).toEqual([routeOf('whatIfs').run, routeOf('variant').run]);
    expect((await eventsOf(login, a)).map(anchorTracker())).toContain(place.anchor);
  });

  test('to the map or the quiz opens it', () => {
    expect(readAxes(routeOf('map').query)).toEqual({ rows: 'time', columns: 'gate' });
    expect(routeOf('quiz')).toEqual({ screen: 'quiz', scenario: login.id });
  });
});

test('the preferences open', async () => {
  const { usePreferences } = await import('./preferences.ts');
  expect(usePreferences.getState()).toMatchObject({ language: 'zh', theme: 'dark' });
});

test('every branch opens, and ends as it did', async () => {
  const { branches } = (await import('./branches.ts')).useBranches.getState();
  const written = JSON.parse(stored['turnlab.branches']).branches;
  expect(branches.map(({ run }) => writeRun(run))).toEqual(written.map(({ run }) => run));
  for (const { run, verdict } of branches)
    expect((await eventsOf(login, run)).at(-1)).toMatchObject(verdict!);
});

test('progress opens whole: from the browser, exported and handed in', async () => {
  const { scenarios } = JSON.parse(sample('progress.json'));
  expect((await import('./progress.ts')).useProgress.getState().progress).toEqual(scenarios);
  expect(readResultFile(sample('progress.json'))).toEqual({
    student: null,
    studentNumber: null,
    progress: scenarios,
  });
  expect(readResultFile(sample('result.json'))).toEqual({
    student: '李雷',
    studentNumber: null,
    progress: scenarios,
  });
});

test('progress in an LMS opens whole', () => {
  const outline = [catalogEntry(load(`${FOLDER}/scenarios/plain.yaml`))];
  expect(readSuspendData(sample('suspend-data.txt').trim(), outline)).toMatchObject({
    plain: {
      runs: [''],
      questions: {
        a: { first: true, latest: true, chose: '1' },
        b: { first: false, latest: false, chose: '2' },
      },
    },
  });
});
