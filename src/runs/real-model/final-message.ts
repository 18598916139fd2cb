/** Reads the fields and the findings out of a real model's last words. `guide.ts` asks for this form. */
import { jsonrepair } from 'jsonrepair';
import { z } from 'zod';
import type { FinalMessage } from '../../core/policy/contract.ts';
import type { ReplyForm } from '../../core/protocol.ts';
import { PRIORITIES, type ReportedFinding } from '../../core/repair-loop/reported-finding.ts';
import { parseObject } from '../../core/tools/json-object.ts';
import { buildFinding } from '../../scenario/load/build/rounds.ts';
import { DECISIVE_FIELDS } from '../../scenario/load/build/script.ts';
import { finding } from '../../scenario/schema/rounds.ts';

/** `limits` and `handoff` withdraw the claim of success, so "limits: none" must not count as one. */
const NONE = 'none|nothing|n/a|false|not (?:needed|required|applicable|necessary)|no|无|没有|不需要';
const OF_NOTHING = 'known|needed|required|left|remaining|limit\\w*|handoff|issues';
const NOTHING = new RegExp(
  `^[\\s*_(-]*(?:(?:${NONE})(?: (?:${OF_NOTHING}))*[ *_)]*(?:[.。—–\\n]|- |$)|$)`,
  'i',
);

/** `name: value`, also in bold, in backticks, in a list or as a heading. */
const LABELLED = /^(?:#+ |[-*] )?[*_`]{0,2}([^:：*`]{1,60}?)[*_`]{0,2}[:：][*_]{0,2}(.*)$/;
/** Written just as the guide has it, but with no line of its own. */
const RUN_ON = /(?:(?<=[.!]) +|(?<=[。！]) *)(?=(?:limits|handoff): )/g;
const HEADING = /^(?:#+ |\*\*)([^*]{1,60})\**()$/;
const FINDINGS_BLOCK = /^```(?:findings|json)[ \t]*\n(\s*\[[^]*?)^```[ \t]*$/m;

/** `null` if its findings cannot be read. Dropping them would turn a review with bugs into a clean one. */
export function readFinalMessage(said: string, form: ReplyForm): FinalMessage | null {
  const [block, list] = (form.findings ? FINDINGS_BLOCK.exec(said) : null) ?? [];
  if (block === undefined || list === undefined) return withFields(said, form.report);
  const findings = readFindings(list);
  return findings && { ...withFields(said.replace(block, ''), form.report), findings };
}

/** The lines from one label to the next: as they were written, and without the label. */
interface Section {
  name: string | null;
  written: string[];
  value: string[];
}

function withFields(said: string, report: readonly string[]): FinalMessage {
  const names = [...DECISIVE_FIELDS, ...report.filter((name) => name !== 'text')];
  const spelled = (name: string): string =>
    name
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, ' ');
  const sections: Section[] = [{ name: null, written: [], value: [] }];
  let inCode = false;
  for (const line of said.replace(RUN_ON, '\n').split(/\r?\n/)) {
    if (line.startsWith('```')) inCode = !inCode;
    const [, label = '', value = ''] = (inCode ? null : (LABELLED.exec(line) ?? HEADING.exec(line))) ?? [];
    // In a list of changes, "- limits: …" is more likely about a file of that name.
    const fitting = /^[-*] /.test(line) ? names.slice(DECISIVE_FIELDS.length) : names;
    const name = fitting.find((each) => spelled(each) === spelled(label));
    const isNew = name !== undefined && !sections.some((section) => section.name === name);
    if (isNew) sections.push({ name, written: [], value: [] });
    sections.at(-1)?.written.push(line);
    sections.at(-1)?.value.push(isNew ? value.replace(line.startsWith('`') ? /`$/ : '', '') : line);
  }
  const isField = (section: Section): section is Section & { name: string } =>
    section.name !== null &&
    !(DECISIVE_FIELDS.includes(section.name) && NOTHING.test(section.value.join('\n')));
  const fields = sections.filter(isField).map(({ name, value }) => [name, value.join('\n').trim()] as const);
  const rest = sections.filter((section) => !isField(section)).flatMap(({ written }) => written);
  return { text: rest.join('\n').trim(), fields: Object.fromEntries(fields) };
}

/** A part that is missing or malformed is left out. Triage then calls the finding unproven. */
const part = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const words = z.string().trim().min(1);
const { check, files } = finding.shape;
const FINDINGS = z.array(
  z.object({
    id: part(words),
    priority: part(z.string().toLowerCase().pipe(z.enum(PRIORITIES))),
    place: part(words),
    trigger: part(words),
    wrong: part(words),
    check: part(check),
    files: part(files),
    cause: part(words),
    style: part(z.boolean()),
    question: part(words),
  }),
);

function readFindings(list: string): ReportedFinding[] | null {
  const { data } = FINDINGS.safeParse(parseObject(list, (json) => `{"list":${jsonrepair(json)}}`)?.['list']);
  const taken = new Set<string>();
  return (
    data?.map((written, at) => {
      let id = written.id ?? `F-${at + 1}`;
      while (taken.has(id)) id += '+';
      taken.add(id);
      return buildFinding({ ...written, id });
    }) ?? null
  );
}
