import type { ReactNode } from 'react';
import type { EvidencePack } from '../../../analysis/evidence-pack.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Output } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { brief } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { lostPhrases } from '../../../language/narrator/phrases.ts';
import { exitMark, VERDICT_TONES } from '../story/steps.ts';

export function tallyPhrase({ tally, verdict, lostTests }: EvidencePack, w: Words): string {
  const { tally: names, count, noTestRan, lost } = w.panels.evidence;
  const kinds = (['failed', 'errors', 'passed', 'skipped'] as const).filter((kind) => tally?.[kind]);
  const counts = kinds.map((kind) => count(tally?.[kind] ?? 0, names[kind]));
  if (lostTests) return w.outcomes.list([...counts, lost(lostTests.length)]);
  return verdict === 'empty' ? noTestRan : w.outcomes.list(counts);
}

export function sourcePhrase({ source, agent }: EvidencePack, w: Words): string {
  const who = w.panels.evidence.sources[source];
  return agent === undefined ? who : w.children.of(agent, who);
}

/** An exit code of 0 is green only if the tests behind it passed. */
export function ExitBadge({ pack: { exitCode, verdict } }: { pack: EvidencePack }): ReactNode {
  const w = useWords();
  if (exitCode === null) return null;
  const misleads = exitCode === 0 && (verdict === 'failed' || verdict === 'empty');
  return <Badge {...exitMark(exitCode, w)} {...(misleads && { tone: VERDICT_TONES[verdict] })} />;
}

interface PackProps {
  pack: EvidencePack;
  open?: boolean;
  /** Why it was run, where that says more than who ran it. */
  purpose?: string | undefined;
}

/** One verification: command, exit code, summary and version, with its log inside. */
export function Pack({ pack, open = false, purpose }: PackProps): ReactNode {
  const w = useWords();
  const say = w.panels.evidence;
  const facts = [purpose ?? sourcePhrase(pack, w), tallyPhrase(pack, w)].filter(Boolean);
  const summary = (
    <>
      <span className="pack-text">
        <code>{brief(pack.command)}</code>
        <span className="hint">
          {facts.join(' · ')} · <code>{pack.version}</code>
        </span>
      </span>
      {pack.hidden && <Badge tone="plain" text={say.hidden} />}
      {pack.flaky && <Badge tone="warn" text={say.flaky} hint={say.flakyWhy} />}
      {pack.stale && pack.source !== 'baseline' && (
        <Badge tone="plain" text={say.stale} hint={say.staleWhy} />
      )}
      <ExitBadge pack={pack} />
    </>
  );
  return (
    <Disclosure className="pack" summary={summary} open={open}>
      {pack.lostTests && (
        <p className="callout tone-bad">
          <Rich>{w.outcomes.clauses(lostPhrases(pack.lostTests, w))}</Rich>
        </p>
      )}
      <Output text={pack.log} />
    </Disclosure>
  );
}
