import { useEffect, type ReactNode } from 'react';
import { fetchCatalog } from '../site/scenarios.ts';
import { course } from '../site/site.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { Course } from './Course.tsx';
import { Footer } from './Footer.tsx';
import './home.css';
import { LoopPicture } from './LoopPicture.tsx';
import { ProgressPanel } from './ProgressPanel.tsx';
import { Start } from './Start.tsx';
import { useHomeWords } from './words.ts';

export default function Home(): ReactNode {
  const w = useHomeWords();
  const { home } = w;
  const { problems } = w.page;
  const title = course ? w.text(course.title) : home.title;
  const [catalog, retry] = useFetched(fetchCatalog);
  useEffect(() => {
    document.title = `Turnlab · ${title}`;
  }, [title]);

  if (catalog && catalog.kind !== 'found') return <ErrorPage message={problems.download} onRetry={retry} />;
  const entries = catalog?.value ?? [];
  return (
    <div className="home">
      <section className="hero">
        <div>
          <h1>{title}</h1>
          <p className="lede">{home.lede}</p>
          <Start entries={entries} />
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
      <Course entries={entries} />
      <ProgressPanel />
      <Footer />
    </div>
  );
}
