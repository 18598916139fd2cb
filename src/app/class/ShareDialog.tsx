import { Download } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { labAuthoringIn } from '../../learning/labs/authoring-words.ts';
import { keptBack } from '../../learning/labs/for-students.ts';
import { studentsCopy } from '../../learning/labs/students-copy.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { CarriedLink } from './CarriedLink.tsx';
import { checkDraft, type Checked } from './checked.ts';
import { CourseExports } from './CourseExports.tsx';
import { FaultNote } from './FaultNote.tsx';
import { useClassWords } from './words.ts';

interface ShareProps {
  scenario: Scenario;
  /** The scenario as one file, its workspace included, with all that a lab keeps from students. */
  yaml: string;
  onClose(): void;
}

export function ShareDialog({ scenario, yaml: written, onClose }: ShareProps): ReactNode {
  const w = useClassWords();
  const say = w.teaching.share;
  const { id, title } = scenario;
  const ofLabs = labAuthoringIn(w.language);
  const checked = useChecked(written);
  // Only the checks look up a lab's earlier labs.
  const whole = typeof checked === 'object' && 'scenario' in checked ? checked.scenario : scenario;
  const yaml = useMemo(
    () => studentsCopy({ name: 'scenario.yaml', bytes: written }, whole),
    [written, whole],
  );
  const [kept] = keptBack([whole]);
  const forInstructors = (
    <div className="row">
      <button className="button" onClick={() => download(`${id}.yaml`, yaml)}>
        <Download />
        {say.yaml}
      </button>
      <span className="hint">{scenario.lab ? ofLabs.studentsFileUse : say.yamlUse}</span>
    </div>
  );
  return (
    <div className="wide-dialog">
      <Dialog title={say.title(w.text(title))} onClose={onClose}>
        {kept && <p className="callout tone-info kept-back">{ofLabs.keptBack(kept)}</p>}
        {typeof checked === 'object' && 'scenario' in checked ? (
          <div className="side-by-side share">
            <section className="stack">
              <h3>{say.asLink}</h3>
              <CarriedLink scenario={scenario} yaml={yaml} />
            </section>
            <section className="stack">
              <h3>{say.asFile}</h3>
              <CourseExports
                title={null}
                chosen={[{ title, draft: null, check: () => Promise.resolve(checked) }]}
              />
              {forInstructors}
            </section>
          </div>
        ) : (
          <div className="stack">
            <p aria-live="polite">{say[typeof checked === 'object' ? 'mendFirst' : checked]}</p>
            {typeof checked === 'object' && <FaultNote title={title} draft={null} errors={checked.errors} />}
            {forInstructors}
          </div>
        )}
      </Dialog>
    </div>
  );
}

/** The studio's own checks may not have reached the latest edit, so Share waits for its own. */
function useChecked(yaml: string): Checked | 'checking' | 'unchecked' {
  const [checked, setChecked] = useState<Checked | 'checking' | 'unchecked'>('checking');
  useEffect(() => {
    const wanted = new AbortController();
    void checkDraft({ main: 'scenario.yaml', files: { 'scenario.yaml': yaml } }, wanted.signal)
      .catch(() => 'unchecked' as const)
      .then((outcome) => wanted.signal.aborted || setChecked(outcome));
    return () => wanted.abort();
  }, [yaml]);
  return checked;
}
