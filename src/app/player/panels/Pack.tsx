import type { ReactNode } from 'react';
import type { EvidencePack } from '../../../analysis/evidence.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Output } from '../../ui/Output.tsx';
import { brief } from '../../words/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { exitMark } from '../story/steps.ts';

export function tallyPhrase({ tally }: EvidencePack, w: Words): string {
  const { tally: names, count } = w.panels.evidence;
  const kinds = (['failed', 'errors', 'passed', 'skipped'] as const).filter((kind) => tally?.[kind]);
  return w.outcomes.list(kinds.map((kind) => count(tally?.[kind] ?? 0, names[kind])));
}

/** One verification: command, exit code, summary and version, with its log inside. */
export function Pack({ pack, open = false }: { pack: EvidencePack; open?: boolean }): ReactNode {
  const w = useWords();
  const say = w.panels.evidence;
  const facts = [say.sources[pack.source], tallyPhrase(pack, w)].filter(Boolean);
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
      {pack.exitCode !== null && (
        <Badge {...exitMark(pack.exitCode, w)} {...(pack.verdict === 'failed' && { tone: 'bad' })} />
      )}
    </>
  );
  return (
    <Disclosure className="pack" summary={summary} open={open}>
      <Output text={pack.log} />
    </Disclosure>
  );
}
