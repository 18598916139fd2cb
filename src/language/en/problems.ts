/** What can be wrong with a scenario. Each key is a problem's code, and its argument the problem's parameters. */
import { checks } from './problems/checks.ts';
import { files } from './problems/files.ts';
import { labs } from './problems/labs.ts';
import { rules } from './problems/rules.ts';
import { structure, variantBreaks } from './problems/structure.ts';
import { threads } from './problems/threads.ts';
import { values } from './problems/values.ts';
import { yaml } from './problems/yaml.ts';

export const problems = {
  sentences: { ...files, ...threads, ...yaml, ...values, ...structure, ...rules, ...labs, ...checks },
  variantBreaks,
};
