import type { SettingKey } from '../../scenario/what-if.ts';
import { linkTo } from '../routing/route.ts';
import { writeRun, type RunSpec } from '../routing/run-spec.ts';
import type { Axes } from './axes.ts';

/** The map that starts from this very run, with the learner's settings and moves in it. */
export function linkToMap(run: RunSpec, axes?: Axes<SettingKey>): string {
  return linkTo('map', run.scenario, writeRun(run), new URLSearchParams(axes).toString());
}
