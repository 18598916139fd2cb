import type { ReactNode } from 'react';
import { inChild } from '../../../language/narrator/children.ts';
import { endsTask } from '../../../analysis/children.ts';
import type { EvidencePack } from '../../../analysis/evidence-pack.ts';
import { evidenceOf } from '../../../analysis/evidence.ts';
import { lastLineOf } from '../../../analysis/final-checks.ts';
import { handoffOf } from '../../../analysis/handoff.ts';
import { ExportButtons } from '../../ui/ExportButtons.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { markdownOf } from '../../words/markdown.ts';
import { brief, code, type Fact } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { withTranslation } from '../../../language/beside.ts';
import { endingOf } from '../../../language/narrator/ending.ts';
import { handoffFacts } from '../../../language/narrator/handoff.ts';
import { VERDICT_TONES } from '../story/steps.ts';
import { Contract } from './Brief.tsx';
import { Report } from './EventDetail.tsx';
import { ExitBadge, Pack, sourcePhrase, tallyPhrase } from './Pack.tsx';
import { WarningNote } from './WarningNote.tsx';

export function EvidencePanel(): ReactNode {
  const w = useWords();
  const { evidence: say, handoff: sayHandoff } = w.panels;
  const { view, warnings } = useScene();
  const packs = evidenceOf(view.past);
  const claim = view.turn.findLast((event) => event.type === 'final_proposed');
  const fresh = packs.filter(({ stale, source }) => !stale && source !== 'baseline');
  const latest = [...new Map(fresh.map((pack) => [`${pack.hidden} ${pack.command}`, pack])).values()];
  const handoff = endsTask(view.event) && handoffOf(view.past, view.event);
  const evidenceMarkdown = (): string =>
    markdownOf(
      say.packs,
      packs.map((pack) => packSection(pack, w)),
    );

  return (
    <div className="panel">
      <div className="claim-and-proof">
        <div>
          <h3>{inChild(view.event ?? {}, say.claimed, w)}</h3>
          {claim ? (
            <Report markup={!view.imported} message={claim.message} />
          ) : (
            <p className="muted">{say.noClaim}</p>
          )}
        </div>
        <div>
          <h3>{say.shown}</h3>
          {latest.length === 0 && <p className="muted">{say.noEvidence}</p>}
          {latest.map((pack, at) => (
            <p key={at} className={`callout tone-${VERDICT_TONES[pack.verdict]}`}>
              <code>{brief(pack.command)}</code> <ExitBadge pack={pack} />
              <br />
              {[tallyPhrase(pack, w), pack.hidden && say.hidden, sourcePhrase(pack, w)]
                .filter(Boolean)
                .join(' · ')}
              {pack.hidden && pack.verdict === 'failed' && pack.failing.length === 0 && (
                <>
                  <br />
                  {lastLine(pack, w)}
                </>
              )}
            </p>
          ))}
        </div>
      </div>
      {view.event?.type === 'turn_ended' && view.event.reason === 'false_completion' && (
        <p className="callout tone-bad">
          <Rich>{endingOf(view.event, view, w).why}</Rich>
        </p>
      )}
      {warnings.map((warning, at) => (
        <WarningNote key={at} warning={warning} linked />
      ))}
      {handoff && (
        <>
          <header className="panel-head">
            <h3>{sayHandoff.title}</h3>
            <ExportButtons
              name="handoff"
              data={handoff}
              markdown={() => markdownOf(sayHandoff.title, [{ facts: handoffFacts(handoff, w) }])}
            />
          </header>
          <p className="hint">{sayHandoff.intro}</p>
          <Facts facts={handoffFacts(handoff, w)} />
        </>
      )}
      <header className="panel-head">
        <h3>{say.packs}</h3>
        {packs.length > 0 && <ExportButtons name="evidence" data={packs} markdown={evidenceMarkdown} />}
      </header>
      {packs.length === 0 && <p className="muted">{say.noPacks}</p>}
      <div>{packs.map((pack, at) => <Pack key={at} pack={pack} />).toReversed()}</div>
      <Contract />
    </div>
  );
}

function lastLine({ log }: EvidencePack, w: Words): string {
  const line = lastLineOf({ output: log });
  return withTranslation(line, w, brief(line, 160));
}

function packSection(pack: EvidencePack, w: Words): { heading: string; facts: Fact[]; log: string } {
  const { fields, sources, stale, flaky, hidden } = w.panels.evidence;
  const flags = [pack.hidden && hidden, pack.stale && stale, pack.flaky && flaky].filter(Boolean);
  return {
    heading: [sources[pack.source], ...flags].join(' · '),
    facts: [
      [fields.command, code(pack.command)],
      [fields.exitCode, String(pack.exitCode ?? '')],
      [fields.summary, tallyPhrase(pack, w)],
      [fields.version, code(pack.version)],
    ],
    log: pack.log,
  };
}
