import { useEffect, type ReactNode } from 'react';
import { keepToolsToo } from '../offline/saving.ts';
import { CLASS } from '../routing/route.ts';
import { Loading } from '../ui/on-demand.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { ToolPage } from '../ui/ToolPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { useFocusInScreen } from '../ui/useFocusInScreen.ts';
import { GradeLabs } from './grading/GradeLabs.tsx';
import { useGradingWords } from './grading/words.ts';
import { PackCourse } from './PackCourse.tsx';
import { Results } from './Results.tsx';
import { fetchShelf } from './shelf.ts';
import { useClassWords } from './words.ts';

export default function ClassScreen({ query }: { query: URLSearchParams }): ReactNode {
  const { teaching: say, page } = useClassWords();
  const [shelf, retry] = useFetched(fetchShelf);
  const { grading } = useGradingWords();
  useEffect(keepToolsToo, []);
  useFocusInScreen();
  const tab = query.has('grade') ? 'grade' : query.has('results') ? 'results' : 'pack';
  const Tab = { pack: PackCourse, results: Results, grade: GradeLabs }[tab];
  if (!shelf) return <Loading />;
  if (shelf.kind !== 'found') return <ErrorPage message={page.problems.download} onRetry={retry} />;
  return (
    <ToolPage title={say.title} lede={say.lede} underTeach>
      <nav className="page-tabs" aria-label={say.title}>
        <a href={CLASS} aria-current={tab === 'pack'}>
          {say.pack.title}
        </a>
        <a href={`${CLASS}?results`} aria-current={tab === 'results'}>
          {say.results.title}
        </a>
        <a href={`${CLASS}?grade`} aria-current={tab === 'grade'}>
          {grading.page.title}
        </a>
      </nav>
      <Tab shelf={shelf.value} />
    </ToolPage>
  );
}
