import { useState, type ReactNode } from 'react';
import type { Progress } from '../../learning/progress.ts';
import { withLeftOut, withStudents } from '../../learning/results/decisions.ts';
import type { ResultFile } from '../../learning/results/handed-in.ts';
import type { Student } from '../../learning/results/roster.ts';
import { LAB_GOAL } from '../../scenario/lab.ts';
import { decide } from './handed-in-store.ts';
import { useClassWords } from './words.ts';

/** `label` tells a student from any other of that name. */
export type Listed = Student & { label: string };

export function listed(students: readonly Student[]): Listed[] {
  const labels = students.map(({ student, id }) => (id === null ? student : `${student} · ${id}`));
  return students.map((student, at) => {
    const label = labels[at] ?? '';
    const nth = labels.slice(0, at + 1).filter((other) => other === label).length;
    return { ...student, label: nth === 1 && labels.lastIndexOf(label) === at ? label : `${label} #${nth}` };
  });
}

export function Work({ progress }: { progress: Progress }): ReactNode {
  const records = Object.values(progress);
  // A lab's mark is stored among the answers, but is not one.
  const answers = records.flatMap(({ questions }) =>
    Object.entries(questions).filter(([id, { goal }]) => !(id === LAB_GOAL && goal)),
  ).length;
  return useClassWords().teaching.roster.work(records.length, answers);
}

interface FileRowProps {
  file: ResultFile;
  /** The students to whom the file can be assigned, including the one who has it now. */
  students: readonly Listed[];
}

const optionOf = (label: string): string => `student ${label}`;

export function FileRow({ file, students }: FileRowProps): ReactNode {
  const say = useClassWords().teaching.roster;
  const at = students.findIndex(({ files }) => files.includes(file));
  const others = students[at]?.files.filter((other) => other !== file) ?? [];
  const options = new Map(students.map(({ label }) => [optionOf(label), say.countFor(label)]));
  if (at === -1 || others.length > 0) options.set('another', say.another);
  options.set('left_out', say.leaveOut);
  const current = students[at] ? optionOf(students[at].label) : 'left_out';
  // An arrow key changes a closed select at once, so a choice waits for the button.
  const [picked, setPicked] = useState<{ file: ResultFile; option: string } | null>(null);
  const choice = picked?.file === file && options.has(picked.option) ? picked.option : current;
  const apply = (): void => {
    if (choice === current) return;
    const owner = students.find(({ label }) => optionOf(label) === choice);
    setPicked(null);
    decide((decisions) =>
      choice === 'left_out'
        ? withLeftOut(decisions, file)
        : withStudents(decisions, [others, [...(owner?.files ?? []), file]]),
    );
  };
  return (
    <li className="file-row" data-left-out={at === -1}>
      <div>
        <code>{file.file}</code>
        <p className="hint">
          {[file.student ?? say.noName, file.studentNumber].filter(Boolean).join(' · ')} ·{' '}
          <Work progress={file.progress} />
        </p>
      </div>
      <select
        className="field"
        aria-label={say.countsFor(file.file)}
        value={choice}
        onChange={({ target }) => setPicked({ file, option: target.value })}
      >
        {[...options].map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <button
        className="button small"
        aria-label={say.applyTo(file.file)}
        aria-disabled={choice === current}
        onClick={apply}
      >
        {say.apply}
      </button>
    </li>
  );
}
