import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { agentsIn } from '../../learning/progress-file.ts';
import { csvOf } from '../../learning/results/csv.ts';
import type { Refused } from '../../learning/results/handed-in.ts';
import { rosterOf } from '../../learning/results/roster.ts';
import { CLASS } from '../routing/route.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { download } from '../ui/download.ts';
import { DropZone } from '../ui/FilePicker.tsx';
import type { Picked } from '../ui/picked-files.ts';
import { Doubts } from './Doubts.tsx';
import { listed } from './FileRow.tsx';
import { GoalClaims } from './GoalClaims.tsx';
import { addSubmissions } from './grading/store.ts';
import { useGradingWords } from './grading/words.ts';
import { addFiles, startAgain, useHandedIn } from './handed-in-store.ts';
import { PickHandedIn } from './PickHandedIn.tsx';
import { Scores } from './Scores.tsx';
import type { ShelfEntry } from './shelf.ts';
import { Students } from './Students.tsx';
import { questionRows, studentRows } from './tables.ts';
import { Tallies } from './Tallies.tsx';
import { useTallies } from './useTallies.ts';
import { useClassWords } from './words.ts';

const onPick = (picked: Picked[]): void => void addFiles(picked);

async function passOnForGrading(): Promise<void> {
  for (const picked of useHandedIn.getState().drops) await addSubmissions(picked);
}

export function Results({ shelf }: { shelf: readonly ShelfEntry[] }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.results;
  const ofLabs = useGradingWords().grading.results;
  const { files, decisions, unticked } = useHandedIn();
  const roster = useMemo(() => rosterOf(files, decisions), [files, decisions]);
  const students = useMemo(() => listed(roster.students), [roster]);
  const { doubts, leftOut, notices, attachments } = roster;
  const [clearing, setClearing] = useState(false);
  const { tallies, replays, isSettled } = useTallies(students, shelf);
  const withCode = students.filter((student) =>
    student.files.some((file) => agentsIn(file).length > 0),
  ).length;
  const counted = tallies.filter(({ id }) => !unticked.includes(id));

  return (
    <>
      <DropZone onPick={onPick}>
        <p>{say.drop}</p>
        <div className="row">
          <PickHandedIn onPick={onPick} />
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
              aria-disabled={!isSettled}
              onClick={() =>
                isSettled && download('results-by-student.csv', csvOf(studentRows(students, counted, w)))
              }
            >
              <Download />
              {say.studentsCsv}
            </button>
            <button
              className="button"
              aria-disabled={!isSettled}
              onClick={() =>
                isSettled && download('results-by-question.csv', csvOf(questionRows(counted, w)))
              }
            >
              <Download />
              {say.questionsCsv}
            </button>
            <button
              className="button quiet"
              onClick={decisions.size > 0 ? () => setClearing(true) : startAgain}
            >
              {say.clear}
            </button>
          </div>
        )}
      </div>
      {clearing && (
        <Confirm
          words={w.teaching.roster.clearing}
          onConfirm={startAgain}
          onClose={() => setClearing(false)}
        />
      )}
      {replays.done < replays.all && (
        <p className="callout tone-info">{ofLabs.replaying(replays.done, replays.all)}</p>
      )}
      {withCode > 0 && (
        <p className="callout tone-info">
          {ofLabs.holdLabs(withCode)}{' '}
          <a className="event-link" href={`${CLASS}?grade`} onClick={() => void passOnForGrading()}>
            {ofLabs.gradeThem}
          </a>
        </p>
      )}
      <Notices files={notices} tone="warn" summary={say.notices(notices.length)} />
      <Notices files={attachments} tone="plain" summary={say.attachments(attachments.length)} />
      {doubts.length > 0 && <Doubts doubts={doubts} students={students} />}
      {students.length + leftOut.length > 0 && <Students students={students} leftOut={leftOut} />}
      {students.length > 0 && <Scores students={students} tallies={tallies} counted={counted} />}
      <GoalClaims students={students} tallies={counted} replays={replays} />
      {counted.length > 0 && <Tallies tallies={counted} />}
    </>
  );
}

const SHOWN_AT_ONCE = 5;

interface NoticesProps {
  files: readonly Refused[];
  tone: 'warn' | 'plain';
  summary: string;
}

function Notices({ files, tone, summary }: NoticesProps): ReactNode {
  const say = useClassWords().teaching.results;
  if (files.length === 0) return null;
  return (
    <Disclosure
      className={`callout notices tone-${tone}`}
      summary={<strong>{summary}</strong>}
      open={tone === 'warn' && files.length <= SHOWN_AT_ONCE}
    >
      <ul>
        {files.map(({ file, problem }, at) => (
          <li key={at}>
            <code>{file}</code> {tone === 'warn' && say.refused[problem]}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
