/** A loaded lab in the form in which it is written. Loading that gives the same lab, without its trials. */
import { parseObject } from '../../core/tools/json-object.ts';
import type { Lab, LabCall, LabCase, LabStep, ValueKind } from '../lab.ts';

type Written = Record<string, unknown>;

const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === false ||
  (typeof value === 'object' && Object.keys(value).length === 0);

const withoutEmpty = (written: Written): Written =>
  Object.fromEntries(Object.entries(written).filter(([, value]) => !isEmpty(value)));

export function writtenLab(lab: Lab): Written {
  const { after, hooks, brief, hints, starter, showSolution, solution, privateCases } = lab;
  const cases = lab.cases.map(writtenCase);
  return withoutEmpty({ after, hooks, brief, hints, starter, showSolution, solution, privateCases, cases });
}

function writtenCase(labCase: LabCase): Written {
  const { id, from, title, about, task, refuse, needs, files, env, leaves } = labCase;
  return withoutEmpty({
    id: from ? id.slice(`${from.id}/`.length) : id,
    from,
    title,
    about,
    private: labCase.private,
    values: Object.fromEntries(
      Object.entries(labCase.values).map(([name, kind]) => [name, writtenValue(kind)]),
    ),
    task,
    refuse,
    needs,
    files,
    env,
    model: labCase.model.map(writtenStep),
    leaves,
  });
}

function writtenValue(value: ValueKind): unknown {
  if (value.kind === 'number') return `${value.least}..${value.most}`;
  return value.kind === 'word' ? 'word' : value.options;
}

function writtenStep({ id, say, reply, errors, down, stop, next, when }: LabStep): Written {
  const calls = reply.kind === 'calls' ? reply.calls.map(writtenCall) : [];
  const [only, another] = calls;
  return withoutEmpty({
    id,
    when: when.map(({ test, text, goto, ...where }) => ({ [test]: text, ...where, goto })),
    errors,
    down,
    say,
    ...(reply.kind === 'final'
      ? { final: reply.text, needs: reply.needs, refuse: reply.refuse }
      : another
        ? { calls }
        : only),
    stop,
    next,
  });
}

function writtenCall({ tool, args, needs, refuse, quiet }: LabCall): Written {
  const command = tool === 'shell' ? commandIn(args) : null;
  return withoutEmpty({ ...(command ? { shell: command } : { call: { tool, args } }), needs, refuse, quiet });
}

/** The command, if writing it under `shell` gives exactly these arguments. */
function commandIn(args: string): string | null {
  const cmd = parseObject(args)?.cmd;
  return typeof cmd === 'string' && /^[^\s“‘]/.test(cmd) && args === JSON.stringify({ cmd }) ? cmd : null;
}
