import type { ReactNode } from 'react';
import { both } from '../../analysis/compare/align.ts';
import { workspaceDifference } from '../../analysis/compare/totals.ts';
import { unifiedDiff } from '../../analysis/unified-diff.ts';
import { filesOf, type FileState } from '../../analysis/files.ts';
import { Badge } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Output } from '../ui/Output.tsx';
import type { Compared } from './compared.ts';
import { letterOf } from './SideTag.tsx';
import { useCompareWords } from './words.ts';

const OPEN_AT_FIRST = 2;

export function Workspaces({ compared: { runs } }: { compared: Compared }): ReactNode {
  const say = useCompareWords().compare.workspaces;
  const files = workspaceDifference(both((side) => filesOf(runs[side].events, runs[side].plan.files)));
  return (
    <section className="card sheet-part" aria-label={say.title}>
      <h2>{say.title}</h2>
      <p className="hint">{files.length === 0 ? say.same : say.legend(files.length)}</p>
      {files.map((file, at) => {
        const onlyIn = file.before === null ? 'b' : file.after === null ? 'a' : null;
        const summary = (
          <>
            <code>{file.path}</code>
            {onlyIn && <Badge tone="plain" text={say.onlyIn(letterOf(onlyIn))} />}
          </>
        );
        return (
          <Disclosure key={file.path} summary={summary} open={at < OPEN_AT_FIRST}>
            <FileDifference {...file} />
          </Disclosure>
        );
      })}
    </section>
  );
}

/** A component of its own, so that a file is compared only once it is unfolded. */
function FileDifference(file: FileState): ReactNode {
  return <Output diff text={unifiedDiff(file)} />;
}
