import { distance } from 'fastest-levenshtein';
import { DELEGATE_TOOL, PLAN_TOOL } from '../../../core/tools/calls.ts';
import type { PlanItem } from '../../../core/tools/plan.ts';
import { combine, primary, type Text } from '../../../core/text.ts';
import type { Condition, ScriptedCall, ScriptedFinal, Step } from '../../scenario.ts';
import { buildFinding } from './rounds.ts';
import { mistake } from '../../mistake.ts';
import { loosely } from '../../spelling.ts';
import {
  CALL_KINDS,
  REPLY_KINDS,
  type WrittenCall,
  type WrittenCondition,
  type WrittenField,
  type WrittenStep,
} from '../../schema/steps.ts';
import { readBoolean } from '../../schema/values.ts';
import type { Reporter } from './reporter.ts';

/** These two fields change what a final message means. */
export const DECISIVE_FIELDS = ['limits', 'handoff'];

/** Builds one turn's steps, and checks each jump. `report` lists the fields that a contract asks for. */
export function buildScript(
  written: readonly WrittenStep[],
  report: readonly string[],
  reporter: Reporter,
): Step[] {
  const steps = written.map((step, index) => buildStep(step, report, reporter.at(index)));
  checkJumps(steps, reporter);
  return steps;
}

/** What a script's steps and a lab's have in common. */
type Jumping = Pick<Step, 'id' | 'when' | 'next'> & Partial<Pick<Step, 'branch'>>;

export function checkJumps(steps: readonly Jumping[], reporter: Reporter): void {
  const ids = steps.map(({ id }) => id);
  reporter.mustBeUnique('step', ids);

  const known = new Set(ids);
  for (const [index, step] of steps.entries()) {
    const mustExist = (id: string, ...keys: PropertyKey[]): void =>
      reporter.at(index, ...keys).mustName('step', id, known);
    for (const [status, id] of Object.entries(step.branch ?? {})) mustExist(id, 'branch', status);
    for (const [position, { goto }] of step.when.entries()) mustExist(goto, 'when', position, 'goto');
    if (step.next !== null) mustExist(step.next, 'next');
  }
  reportCycles(steps, reporter);
}

function buildStep(step: WrittenStep, report: readonly string[], reporter: Reporter): Step {
  reporter.mustChoose('step', step, REPLY_KINDS);
  checkCall(step, reporter);
  const calls = step.calls?.map((call, index) => {
    reporter.at('calls', index).mustChoose('call', call, CALL_KINDS);
    checkCall(call, reporter.at('calls', index));
    return buildCall({ takes: step.takes, ...call });
  });
  return {
    id: step.id ?? '',
    title: step.title ?? null,
    say: step.say ?? null,
    note: step.note ?? null,
    reply:
      step.final === undefined
        ? { kind: 'calls', calls: calls ?? [buildCall(step)] }
        : {
            ...buildFinal(step.final, report, reporter.at('final')),
            ...(step.findings && { findings: step.findings.map(buildFinding) }),
          },
    branch: step.branch ?? {},
    next: step.next ?? null,
    when: buildConditions(step.when ?? [], reporter.at('when')),
    expect:
      step.expect === undefined
        ? null
        : { status: step.expect.status ?? null, sees: step.expect.sees ?? null },
    stream: { chunks: 1, breaks: 0, ...step.stream },
    ...(step.overclaims && { overclaims: true }),
    ...(step.by === 'code' && { byCode: true }),
    ...(step.compaction !== undefined && { compaction: step.compaction }),
  };
}

export function buildConditions(written: readonly WrittenCondition[], reporter: Reporter): Condition[] {
  return written.map((condition, index) => {
    reporter.at(index).mustChoose('condition', condition, ['sees', 'misses']);
    const { sees, misses = '', goto } = condition;
    return {
      test: sees === undefined ? 'misses' : 'sees',
      text: sees ?? misses,
      in: condition.in ?? 'request',
      goto,
    };
  });
}

function checkCall(written: WrittenCall, reporter: Reporter): void {
  const { escalate = false, shell, plan = [], start, delegate, call } = written;
  if (start && !delegate && !call) reporter.at('start').report(mistake('startWithoutDelegate'));
  if (escalate !== false && shell === undefined)
    reporter.at('escalate').report(mistake('escalateWithoutShell'));
  for (const [index, item] of plan.entries())
    reporter.at('plan', index).mustChoose('item', item, ['todo', 'doing', 'done']);
}

function buildPlanItem({ todo = '', doing, done }: NonNullable<WrittenCall['plan']>[number]): PlanItem {
  if (done !== undefined) return { step: primary(done), status: 'completed' };
  return doing === undefined
    ? { step: primary(todo), status: 'pending' }
    : { step: primary(doing), status: 'in_progress' };
}

const isTranslated = (text: Text): boolean => typeof text !== 'string';

export function buildCall(written: WrittenCall): ScriptedCall {
  const { shell, patch, call, delegate, plan, escalate = false, takes, start } = written;
  const sending = (tool: string, args: unknown, texts: readonly Text[] = []): ScriptedCall => ({
    tool,
    args: typeof args === 'string' ? args : JSON.stringify(args ?? {}),
    takes: takes ?? null,
    ...(start && { start }),
    ...(texts.some(isTranslated) && { translations: texts.filter(isTranslated) }),
  });
  if (call !== undefined) return sending(call.tool, call.args);
  if (delegate !== undefined)
    return sending(DELEGATE_TOOL.name, { ...delegate, task: primary(delegate.task) }, [delegate.task]);
  if (plan !== undefined)
    return sending(
      PLAN_TOOL.name,
      { plan: plan.map(buildPlanItem) },
      plan.flatMap((item) => Object.values(item)),
    );
  if (patch !== undefined) return sending('apply_patch', { patch });
  return sending(
    'shell',
    escalate === false ? { cmd: shell } : { cmd: shell, escalate: escalate === true ? '' : escalate },
  );
}

function buildFinal(
  final: NonNullable<WrittenStep['final']>,
  report: readonly string[],
  reporter: Reporter,
): ScriptedFinal {
  const { text, ...rest } = final;
  const fields = new Map<string, Text>();
  for (const [key, value] of Object.entries<WrittenField | undefined>(rest)) {
    const decisive = DECISIVE_FIELDS.includes(key);
    const meant = DECISIVE_FIELDS.find((field) => distance(loosely(key), field) <= 1);
    if (!decisive && meant !== undefined && !report.includes(key)) {
      reporter.at(key).report(mistake('misspeltField', { field: key, meant }));
    }
    // `risks: no` and `risks: []` are answers, while `handoff: no` and `limits: []` say that there is none.
    const flag = decisive || value === 'true' || value === 'false' ? readBoolean(value) : value;
    if (value === undefined || flag === false || (decisive && Array.isArray(value) && value.length === 0))
      continue;
    const none = Array.isArray(value) && value.length === 0;
    fields.set(key, flag === true ? '' : none ? '[]' : joinField(value));
  }
  return { kind: 'final', text, fields: Object.fromEntries(fields) };
}

function joinField(field: WrittenField): Text {
  if (typeof field === 'string') return field;
  if (Array.isArray(field)) return combine(field, (lines) => lines.join('\n'));
  return Object.fromEntries(
    Object.entries(field).map(([language, lines]) => [language, [lines].flat().join('\n')]),
  );
}

/** A `goto` is taken before its step is played, so a cycle of them would loop for ever without answering. */
function reportCycles(steps: readonly Jumping[], reporter: Reporter): void {
  const indexOf = new Map(steps.map(({ id }, index) => [id, index]));
  const cleared = new Set<string>();
  const trail = new Set<string>();
  const visit = (id: string): void => {
    const index = indexOf.get(id);
    if (index === undefined || cleared.has(id)) return;
    trail.add(id);
    for (const [position, { goto }] of (steps[index]?.when ?? []).entries()) {
      if (!trail.has(goto)) {
        visit(goto);
        continue;
      }
      const ring = [...[...trail].slice([...trail].indexOf(goto)), goto];
      reporter.at(index, 'when', position, 'goto').report(mistake('gotoCycle', { steps: ring }));
    }
    trail.delete(id);
    cleared.add(id);
  };
  for (const { id } of steps) visit(id);
}
