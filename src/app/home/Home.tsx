import { ArrowRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { playLink } from '../route.ts';
import { fetchCatalog } from '../scenarios.ts';
import { Problem } from '../ui/Problem.tsx';
import { Rich } from '../ui/Rich.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { authored } from '../words/rich.ts';
import { useWords } from '../words/words.ts';
import './home.css';
import { LoopPicture } from './LoopPicture.tsx';

/** Where a newcomer starts, if the site has it. */
const FLAGSHIP = 'login-timeout';

export function Home(): ReactNode {
  const { home, problems } = useWords().page;
  const [catalog, retry] = useFetched(fetchCatalog);
  useEffect(() => {
    document.title = `Turnlab · ${home.title}`;
  }, [home]);

  if (catalog && catalog.kind !== 'found') {
    const detail = catalog.kind === 'invalid' ? catalog.problems.join('\n') : null;
    return (
      <Problem message={detail ? problems.invalid : problems.download} detail={detail} onRetry={retry} />
    );
  }
  const entries = (catalog?.value ?? []).toSorted(
    (a, b) => Number(b.id === FLAGSHIP) - Number(a.id === FLAGSHIP),
  );
  return (
    <div className="home">
      <section className="hero">
        <div>
          <h1>{home.title}</h1>
          <p className="lede">{home.lede}</p>
          <a className="button primary" href={playLink({ scenario: entries[0]?.id ?? FLAGSHIP })}>
            {home.start}
            <ArrowRight />
          </a>
          <p className="hint">{home.startHint}</p>
        </div>
        <LoopPicture />
      </section>
      <ul className="points">
        {home.points.map(([title, text]) => (
          <li key={title}>
            <h2>{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <section>
        <h2>{home.scenarios}</h2>
        <ul className="scenario-cards">
          {entries.map((entry) => (
            <ScenarioCard key={entry.id} {...entry} />
          ))}
        </ul>
      </section>
    </div>
  );
}

function ScenarioCard({ id, title, summary, variants }: CatalogEntry): ReactNode {
  const w = useWords();
  return (
    <li className="card">
      <h3>
        <a href={playLink({ scenario: id })}>
          {w.text(title)}
          <ArrowRight />
        </a>
      </h3>
      {summary && (
        <p className="muted">
          <Rich>{authored(w.text(summary))}</Rich>
        </p>
      )}
      {variants.length > 0 && (
        <ul aria-label={w.page.home.otherRuns}>
          {variants.map((variant) => (
            <li key={variant.id}>
              <a href={playLink({ scenario: id, variant: variant.id })}>
                {w.text(variant.title ?? variant.id)}
              </a>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
