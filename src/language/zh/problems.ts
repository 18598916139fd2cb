import type { problems as english } from '../en/problems.ts';
import { checks } from './problems/checks.ts';
import { files } from './problems/files.ts';
import { labs } from './problems/labs.ts';
import { rules } from './problems/rules.ts';
import { structure, variantBreaks } from './problems/structure.ts';
import { threads } from './problems/threads.ts';
import { values } from './problems/values.ts';
import { yaml } from './problems/yaml.ts';

export const problems: typeof english = {
  sentences: { ...files, ...threads, ...yaml, ...values, ...structure, ...rules, ...labs, ...checks },
  variantBreaks,
};
