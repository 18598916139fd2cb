import { Download, FileUp, FolderOpen } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { csvOf } from '../../learning/results/csv.ts';
import {
  readHandedIn,
  RESULT_LIMITS,
  type Refused,
  type Submission,
} from '../../learning/results/handed-in.ts';
import { rosterOf, type Notice } from '../../learning/results/roster.ts';
import { tallyOf } from '../../learning/results/tally.ts';
import { isLitter } from '../../scenario/load/workspace-folder.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { download } from '../ui/download.ts';
import { DropZone, PickButton } from '../ui/FilePicker.tsx';
import { bytesOf, type Picked } from '../ui/picked-files.ts';
import type { AtHand } from './shelf.ts';
import { questionRows, studentRows } from './tables.ts';
import { Tallies } from './Tallies.tsx';
import { useClassWords } from './words.ts';

/** In memory alone, since they hold students' names. They outlast a visit to another screen. */
const useHandedIn = create((): { files: (Submission | Refused)[] } => ({ files: [] }));

async function readOne({ path, file }: Picked): Promise<(Submission | Refused)[]> {
  if (file.size > RESULT_LIMITS.zipBytes) return [{ file: path, problem: 'too_large' }];
  const bytes = await bytesOf(file).catch(() => null);
  return bytes ? readHandedIn(path, bytes) : [{ file: path, problem: 'unreadable' }];
}

async function add(picked: Picked[]): Promise<void> {
  const read = await Promise.all(picked.filter(({ path }) => !isLitter(path)).map(readOne));
  useHandedIn.setState(({ files }) => ({ files: [...files, ...read.flat()] }));
}

const onPick = (picked: Picked[]): void => void add(picked);

export function Results({ shelf }: { shelf: readonly AtHand[] }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.results;
  const { files } = useHandedIn();
  const { students, notices } = useMemo(() => rosterOf(files), [files]);
  const [known, setKnown] = useState<Scenario[] | null>(null);
  useEffect(() => {
    let current = true;
    const named = shelf.filter(({ id }) => students.some(({ progress }) => Object.hasOwn(progress, id)));
    void Promise.all(named.map((each) => each.load().catch(() => []))).then(
      (loaded) => current && setKnown(loaded.flat()),
    );
    return () => void (current = false);
  }, [shelf, students]);
  const tallies = useMemo(() => tallyOf(students, known ?? []), [students, known]);

  return (
    <>
      <DropZone onPick={onPick}>
        <p>{say.drop}</p>
        <div className="row">
          <PickButton takes="files" className="button primary" onPick={onPick}>
            <FileUp />
            {say.choose}
          </PickButton>
          <PickButton takes="folder" onPick={onPick}>
            <FolderOpen />
            {say.folder}
          </PickButton>
        </div>
        <p className="hint">{say.how}</p>
      </DropZone>
      <p className="callout tone-info">{say.practice}</p>
      <div className="panel-head results-head">
        <p role="status">{files.length > 0 && <b>{say.read(students.length, files.length)}</b>}</p>
        {files.length > 0 && (
          <div className="row">
            <button
              className="button"
              onClick={() => download('results-by-student.csv', csvOf(studentRows(students, tallies, w)))}
            >
              <Download />
              {say.studentsCsv}
            </button>
            <button
              className="button"
              onClick={() => download('results-by-question.csv', csvOf(questionRows(tallies, w)))}
            >
              <Download />
              {say.questionsCsv}
            </button>
            <button className="button quiet" onClick={() => useHandedIn.setState({ files: [] })}>
              {say.clear}
            </button>
          </div>
        )}
      </div>
      {notices.length > 0 && <Notices notices={notices} />}
      {students.length > 0 && <Tallies tallies={tallies} />}
    </>
  );
}

const SHOWN_AT_ONCE = 5;

function Notices({ notices }: { notices: readonly Notice[] }): ReactNode {
  const say = useClassWords().teaching.results;
  return (
    <Disclosure
      className="callout tone-warn"
      summary={<strong>{say.notices(notices.length)}</strong>}
      open={notices.length <= SHOWN_AT_ONCE}
    >
      <ul>
        {notices.map((notice, at) => (
          <li key={at}>
            <code>{notice.file}</code>{' '}
            {'other' in notice ? say.twins[notice.problem](notice.other) : say.refused[notice.problem]}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
