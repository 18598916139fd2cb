import { ArrowLeft, Download, Share2 } from 'lucide-react';
import { strToU8 } from 'fflate';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { zipped } from '../../learning/export/formats.ts';
import { labAuthoringIn } from '../../learning/labs/authoring-words.ts';
import { forStudents } from '../../learning/labs/for-students.ts';
import { studentsCopy } from '../../learning/labs/students-copy.ts';
import { LONGEST_CARRIED, packScenario } from '../../scenario/carried.ts';
import { mainText, sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import { asOneFile } from '../../scenario/load/files/one-file.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { replaceAddress } from '../routing/address.ts';
import { ShareDialog } from '../class/ShareDialog.tsx';
import { Preview } from '../preview/Preview.tsx';
import { draftLink, STUDIO } from '../routing/route.ts';
import { Badge } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { useLanguage } from '../storage/preferences.ts';
import { openSession } from './draft-session.ts';
import { watchDrafts, type Draft } from './drafts.ts';
import { idOf, titleOf } from './naming.ts';
import { ProofTable } from './ProofTable.tsx';
import { ReportButton } from './ReportButton.tsx';
import { RunsTable } from './RunsTable.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import { Sources } from './Sources.tsx';
import { useDiagnosis } from './useDiagnosis.ts';
import { useIdWarnings } from './useIdWarnings.ts';
import { useStudioWords } from './words.ts';

export function Workbench({ opened }: { opened: Draft }): ReactNode {
  const w = useStudioWords();
  const say = w.studio;
  const [session] = useState(() => openSession(opened));
  const { draft, status, saving, copied, change, keep, catchUp } = useStore(session);
  const { folder } = draft;
  const [diagnosed, retry] = useDiagnosis(folder);
  const idWarnings = useIdWarnings(draft.id, diagnosed);
  const language = useLanguage();
  const diagnostics = useMemo(
    () =>
      [...idWarnings, ...diagnosed.diagnostics].map((each) => ({
        ...each,
        message: wordProblem(each, language),
      })),
    [idWarnings, diagnosed.diagnostics, language],
  );
  const checked = { ...diagnosed, diagnostics };
  const { scenario, source } = diagnosed;
  const [layout, setLayout] = useState<keyof typeof say.layouts>('both');
  const [chosen, setChosen] = useState<string | null>(null);
  const variant = scenario?.plans.some((plan) => plan.variant === chosen) ? chosen : null;
  const ofLabs = labAuthoringIn(language);
  const [view, setView] = useState<keyof typeof ofLabs.previews>('whole');
  const lab = view === 'demonstration' ? undefined : scenario?.lab;
  const previewed = useMemo(() => {
    if (!scenario?.lab) return scenario;
    return view === 'students'
      ? forStudents(scenario)
      : { ...scenario, lab: { ...scenario.lab, showSolution: true } };
  }, [scenario, view]);
  const [sharing, setSharing] = useState<{ scenario: Scenario; yaml: string } | 'broken' | null>(null);
  const title = w.text(useMemo(() => scenario?.title ?? titleOf(opened.folder), [scenario, opened]));
  useTitle(title);
  useEffect(() => watchDrafts(() => void catchUp()), [catchUp]);
  useEffect(() => replaceAddress(draftLink(draft.id)), [draft.id]);

  // Loads the current text again, since the checks may lag behind the typing.
  const share = (): void => {
    const loaded = loadScenario(sourceOf(folder)).scenario;
    setSharing(loaded ? { scenario: loaded, yaml: asOneFile(sourceOf(folder)) } : 'broken');
  };
  const pack = (): string | null => {
    const packed = source && scenario && packScenario(studentsCopy(sourceOf(source), scenario));
    const sound = checked.diagnostics.every(({ severity }) => severity !== 'error');
    if (sound && packed !== null && packed.length <= LONGEST_CARRIED) return packed;
    // The dialog names the errors, or says that it is too long for a link and offers files instead.
    share();
    return null;
  };

  return (
    <div className="workbench" data-layout={layout}>
      <div className="bench-bar">
        <a className="icon-button" href={STUDIO} aria-label={say.drafts} title={say.drafts}>
          <ArrowLeft />
        </a>
        <h1>{title}</h1>
        <Badge
          tone={status === 'saved' ? 'plain' : 'bad'}
          text={say.status[saving && status === 'saved' ? 'saving' : status]}
        />
        {draft.report && <ReportButton draftId={draft.id} report={draft.report} />}
        <div className="row">
          <Segmented label={say.layout} options={say.layouts} value={layout} onChange={setLayout} />
          <button className="button" onClick={() => saveToDisk(folder)}>
            <Download />
            {say.download}
          </button>
          <button className="button primary" aria-haspopup="dialog" onClick={share}>
            <Share2 />
            {say.share}
          </button>
        </div>
      </div>
      <SaveNotice status={status} copied={copied} keep={keep} />
      <div className="bench">
        <Sources folder={folder} checked={checked} onChange={change} onRetry={retry} />
        <section className="bench-run" aria-label={say.layouts.player}>
          {scenario?.lab && (
            <Segmented label={ofLabs.preview} options={ofLabs.previews} value={view} onChange={setView} />
          )}
          {lab && view === 'whole' && <ProofTable lab={lab} checked={checked} />}
          {scenario && !lab && (
            <RunsTable scenario={scenario} checked={checked} variant={variant} onChoose={setChosen} />
          )}
          <div className="card bench-player">
            {checked.folder && !checked.loads && (
              <p className="callout tone-warn">{scenario ? say.lastGood : say.noPlayer}</p>
            )}
            {previewed && (
              <Preview
                scenario={previewed}
                variant={variant}
                screen={lab ? 'lab' : 'play'}
                title={say.preview}
                pack={pack}
              />
            )}
          </div>
        </section>
      </div>
      {sharing === 'broken' && (
        <Dialog title={say.share} onClose={() => setSharing(null)}>
          <p>{say.mendFirst}</p>
        </Dialog>
      )}
      {sharing && sharing !== 'broken' && <ShareDialog {...sharing} onClose={() => setSharing(null)} />}
    </div>
  );
}

/** Exactly as typed, mistakes and all. */
function saveToDisk(folder: Folder): void {
  const id = idOf(folder);
  const files = Object.entries(folder.files);
  if (files.length === 1)
    return download(`${id}.${folder.main.endsWith('.json') ? 'json' : 'yaml'}`, mainText(folder));
  download(
    `${id}.zip`,
    zipped(Object.fromEntries(files.map(([path, text]) => [`${id}/${path}`, strToU8(text)]))),
  );
}
