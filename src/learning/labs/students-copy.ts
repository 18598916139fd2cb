/** A scenario's text as it goes to students: in a link, in a YAML export, and among a site's sources. */
import { asOneFile } from '../../scenario/load/files/one-file.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { parseYaml } from '../../scenario/load/yaml/parse-yaml.ts';
import { entriesOf, itemsOf, toData, update, withEntry, type Tree } from '../../scenario/load/yaml/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { writtenLab } from '../../scenario/write/written-lab.ts';
import { toYaml, typed } from '../../scenario/write/yaml-text.ts';
import { forStudents } from './for-students.ts';

/**
 * `scenario` is what `source` loads as, with its earlier labs, whose public cases the copy then holds itself.
 * A lab is written afresh from what `forStudents` leaves, so no comment or anchor can give the rest away.
 */
export function studentsCopy(source: ScenarioSource, scenario: Scenario): string {
  const text = asOneFile(source);
  const { lab } = forStudents(scenario);
  if (!lab) return text;
  const rest = withoutBareHeadings(withEntry(parseYaml(source.name, text, []), 'lab', undefined));
  return toYaml({ ...(typed(toData(rest), '') as object), lab: writtenLab(lab) });
}

/** In a variant a heading with nothing under it changes nothing, but written as `null` it would remove a section. */
function withoutBareHeadings(file: Tree): Tree {
  const pruned = (variant: Tree): Tree =>
    [...entriesOf(variant)]
      .filter(([, { value }]) => value.kind === 'scalar' && value.text === null && value.source === '')
      .reduce((rest: Tree, [key]) => withEntry(rest, key, undefined), variant);
  return update(file, 'variants', (list) => ({
    kind: 'list',
    at: list.at,
    items: itemsOf(list).map(pruned),
  }));
}
