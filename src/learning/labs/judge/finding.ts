import type { Coded, ParamsOf } from '../../../language/coded.ts';
import type { labFindings } from '../../../language/en/lab-findings.ts';

/** The first thing that an agent got wrong in a case. */
export type Finding = Coded<typeof labFindings>;

export function finding<Code extends Finding['code']>(
  code: Code,
  ...[params]: ParamsOf<Extract<Finding, { code: Code }>>
): Finding {
  return { code, params: params ?? {} } as Finding;
}
