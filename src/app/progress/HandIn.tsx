import { Send } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { agentsThatFit, LONGEST_NAME, tidyName, writeProgressFile } from '../../learning/progress-file.ts';
import { isSameScenario, type Identity } from '../../learning/identity.ts';
import { LAB_GOAL } from '../../scenario/lab.ts';
import { savedAgents, useLabCode } from '../storage/lab-code.ts';
import { useProgress } from '../storage/progress.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { takeFocus } from '../ui/keep-focus.ts';
import { useDates } from '../ui/useDates.ts';
import { isSomeoneElse, noteHandedIn, useLastHandIn } from './fresh-start.ts';
import { ConfirmErase } from './FreshStart.tsx';
import { HandInCode, type HandInChoice } from './HandInCode.tsx';
import { useRecordWords } from './words.ts';

interface Typed {
  name?: string;
  number?: string;
}

/** Makes the result file, and then offers the next student a fresh start. */
export function HandIn(): ReactNode {
  const say = useRecordWords().records.handIn;
  const [stage, setStage] = useState<'asking' | { saved: string } | 'erasing' | null>(null);
  // It outlasts a closed dialog, but not the saved file: the next student starts with empty fields.
  const [typed, setTyped] = useState<Typed>({});
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setStage(null);
    // The second dialog was opened from the first, so the browser has nowhere to put the focus back.
    opener.current?.focus();
  };
  const finish = (saved: string): void => {
    setTyped({});
    setStage({ saved });
  };
  const erase = (): void => setStage('erasing');
  return (
    <>
      <button ref={opener} className="button" aria-haspopup="dialog" onClick={() => setStage('asking')}>
        <Send />
        {say.act}
      </button>
      {stage === 'erasing' && <ConfirmErase onClose={close} />}
      {stage !== null && stage !== 'erasing' && (
        <Dialog title={say.act} onClose={close}>
          {stage === 'asking' ? (
            <NameForm typed={typed} onType={setTyped} onSaved={finish} onErase={erase} />
          ) : (
            <Saved file={stage.saved} onErase={erase} />
          )}
        </Dialog>
      )}
    </>
  );
}

interface NameFormProps {
  typed: Typed;
  onType(typed: Typed): void;
  onSaved(file: string): void;
  onErase(): void;
}

/** The name goes into the file and is not stored, since computers are shared. */
function NameForm({ typed, onType, onSaved, onErase }: NameFormProps): ReactNode {
  const w = useRecordWords();
  const say = w.records.handIn;
  const dated = useDates();
  const { progress, lms } = useProgress();
  const { handedIn } = useLastHandIn();
  const { name = lms?.student ?? '', number = '' } = typed;
  // Another tab may change the code while the form is open.
  useLabCode();
  const [asItIsNow, setAsItIsNow] = useState<readonly Identity[]>([]);
  const agents = savedAgents().map((saved): HandInChoice => {
    const newer = asItIsNow.some((lab) => isSameScenario(lab, saved.lab)) ? saved.newer : null;
    return { lab: saved.lab, agent: newer ?? saved.agent, saved };
  });
  const choose = (lab: Identity, newer: boolean): void =>
    setAsItIsNow([...asItIsNow.filter((each) => !isSameScenario(each, lab)), ...(newer ? [lab] : [])]);
  const held = agentsThatFit(progress, agents);
  const records = Object.values(progress);
  const runs = records.flatMap((record) => record.runs).length;
  const answers = records.flatMap(({ questions }) =>
    Object.entries(questions).flatMap(([id, answer]) => (id === LAB_GOAL && answer.goal ? [] : answer)),
  );
  const since = Math.min(...answers.map(({ firstAt = Infinity }) => firstAt));
  if (runs + answers.length + agents.length === 0) return <p>{say.nothing}</p>;

  const [student, studentNumber] = [tidyName(name), tidyName(number)];
  const save = (event: FormEvent): void => {
    event.preventDefault();
    const label = [studentNumber, student].filter(Boolean).join('-');
    const file = `turnlab-${label.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`;
    download(file, writeProgressFile(progress, student ?? '?', studentNumber ?? undefined, held));
    if (!lms) noteHandedIn(student ?? '', studentNumber);
    onSaved(file);
  };
  const othersWork = !lms && handedIn && student !== null && isSomeoneElse(handedIn, student, studentNumber);
  return (
    <form className="steering" onSubmit={save}>
      <p>
        {w.outcomes.sentences([
          runs + answers.length > 0 ? say.what(runs, answers.length) : say.onlyCode,
          ...(Number.isFinite(since) ? [say.since(dated(since))] : []),
        ])}
      </p>
      <HandInCode choices={agents} held={held} onChoose={choose} />
      <label>
        {say.name}
        <input
          className="field"
          type="text"
          autoComplete="name"
          required
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => onType({ ...typed, name: target.value })}
        />
      </label>
      <label>
        {say.number}
        <input
          className="field"
          type="text"
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={number}
          onChange={({ target }) => onType({ ...typed, number: target.value })}
        />
      </label>
      <div aria-live="polite">
        {othersWork ? (
          <p className="callout tone-warn">{say.otherName(dated(handedIn.at))}</p>
        ) : (
          <p className="hint">{say.practice}</p>
        )}
      </div>
      <div className="row">
        <button className="button primary">{say.save}</button>
        <EraseButton onClick={onErase}>{say.notMine}</EraseButton>
      </div>
    </form>
  );
}

function Saved({ file, onErase }: { file: string; onErase(): void }): ReactNode {
  const say = useRecordWords().records.handIn;
  const { lms } = useProgress();
  return (
    <form method="dialog" className="steering">
      <p className="callout tone-good" tabIndex={-1} ref={takeFocus}>
        {say.saved(file)}
      </p>
      {!lms && <p>{say.shared}</p>}
      <div className="row">
        <button className="button primary">{say.done}</button>
        <EraseButton onClick={onErase}>{say.afresh}</EraseButton>
      </div>
    </form>
  );
}

/** In an LMS, erasing would reset the first attempts. */
function EraseButton(props: { onClick(): void; children: string }): ReactNode {
  return !useProgress().lms && <button type="button" className="button" aria-haspopup="dialog" {...props} />;
}
