import type { ReactNode } from 'react';
import type { Progress } from '../../learning/progress.ts';
import { withLeftOut, withStudents } from '../../learning/results/decisions.ts';
import type { ResultFile } from '../../learning/results/handed-in.ts';
import type { Student } from '../../learning/results/roster.ts';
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
  const answers = records.flatMap(({ questions }) => Object.keys(questions)).length;
  return useClassWords().teaching.roster.work(records.length, answers);
}

interface FileRowProps {
  file: ResultFile;
  /** The students to whom the file can be assigned, including the one who has it now. */
  students: readonly Listed[];
}

export function FileRow({ file, students }: FileRowProps): ReactNode {
  const say = useClassWords().teaching.roster;
  const at = students.findIndex(({ files }) => files.includes(file));
  const others = students[at]?.files.filter((other) => other !== file) ?? [];
  const choose = (choice: string): void =>
    decide((decisions) =>
      choice === 'left_out'
        ? withLeftOut(decisions, file)
        : withStudents(decisions, [others, [...(students[Number(choice)]?.files ?? []), file]]),
    );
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
        value={at === -1 ? 'left_out' : at}
        onChange={({ target }) => choose(target.value)}
      >
        {students.map(({ label }, index) => (
          <option key={index} value={index}>
            {say.countFor(label)}
          </option>
        ))}
        {(at === -1 || others.length > 0) && <option value="another">{say.another}</option>}
        <option value="left_out">{say.leaveOut}</option>
      </select>
    </li>
  );
}
