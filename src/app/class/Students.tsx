import type { ReactNode } from 'react';
import { withUndone } from '../../learning/results/decisions.ts';
import type { ResultFile } from '../../learning/results/handed-in.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { FileRow, Work, type Listed } from './FileRow.tsx';
import { decide } from './handed-in-store.ts';
import { useClassWords } from './words.ts';

const SHOWN_AT_ONCE = 8;

interface StudentsProps {
  students: readonly Listed[];
  leftOut: readonly ResultFile[];
}

export function Students({ students, leftOut }: StudentsProps): ReactNode {
  const say = useClassWords().teaching.roster;
  return (
    <section className="card stack students" ref={keepFocus} tabIndex={-1}>
      <h2>{say.students}</h2>
      <Disclosure summary={say.everyStudent(students.length)} open={students.length <= SHOWN_AT_ONCE}>
        <ul>
          {students.map(({ label, files, progress }) => (
            <li key={label}>
              <Disclosure
                summary={
                  <>
                    <b>{label}</b>{' '}
                    <span className="hint">
                      {say.files(files.length)} · <Work progress={progress} />
                    </span>
                  </>
                }
              >
                <ul className="ruled">
                  {files.map((file, at) => (
                    <FileRow key={at} file={file} students={students} />
                  ))}
                </ul>
              </Disclosure>
            </li>
          ))}
        </ul>
      </Disclosure>
      {leftOut.length > 0 && (
        <>
          <h3>{say.leftOut(leftOut.length)}</h3>
          <ul className="ruled">
            {leftOut.map((file, at) => (
              <li key={at} className="file-row">
                <div>
                  <code>{file.file}</code>
                </div>
                <button
                  className="button small"
                  onClick={() => decide((before) => withUndone(before, [file]))}
                >
                  {say.countAgain}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
