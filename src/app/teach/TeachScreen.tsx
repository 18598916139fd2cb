import { useEffect, useRef, type ReactNode } from 'react';
import { useLanguage } from '../storage/preferences.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { focusScreen, useScrollToTop } from '../ui/new-page.ts';
import { Tools } from './Tools.tsx';
import { WeekPlan } from './WeekPlan.tsx';
import { weeksIn } from './weeks.ts';
import { useTeachWords } from './words.ts';

export default function TeachScreen({ query }: { query: URLSearchParams }): ReactNode {
  const { plans } = useTeachWords().teach;
  const weeks = weeksIn(useLanguage());
  const asked = query.get('week');
  // To the app, the tools and the plans are one screen. To the reader, each is a new page.
  const shown = useRef(asked);
  useScrollToTop(asked);
  useEffect(() => {
    if (shown.current !== asked) focusScreen();
    shown.current = asked;
  }, [asked]);

  if (asked === null) return <Tools weeks={weeks} />;
  const week = weeks.find(({ number }) => String(number) === asked);
  return week ? <WeekPlan week={week} weeks={weeks} /> : <ErrorPage message={plans.missing(weeks.length)} />;
}
