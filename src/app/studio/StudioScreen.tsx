import { useEffect, useState, type ReactNode } from 'react';
import { keepToolsToo } from '../offline/saving.ts';
import { draftLink } from '../routing/route.ts';
import { Loading } from '../ui/on-demand.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useFocusInScreen } from '../ui/useFocusInScreen.ts';
import { createDraft, DRAFT_VERSION, readDraft, type Draft } from './drafts.ts';
import { fromAddress } from './starts.ts';
import { StudioStart } from './StudioStart.tsx';
import './studio.css';
import { useStudioWords } from './words.ts';
import { Workbench } from './Workbench.tsx';

export default function StudioScreen({ query }: { query: URLSearchParams }): ReactNode {
  useEffect(keepToolsToo, []);
  useFocusInScreen();
  const id = query.get('draft');
  if (id !== null) return <StoredDraft key={id} id={id} />;
  return query.has('from') ? <NewDraft key={query.toString()} query={query} /> : <StudioStart />;
}

function StoredDraft({ id }: { id: string }): ReactNode {
  const { studio: say } = useStudioWords();
  const [draft, setDraft] = useState<Draft | null | undefined>(null);
  useEffect(() => void readDraft(id).then(setDraft), [id]);
  if (draft === null) return <Loading />;
  if (draft?.version === DRAFT_VERSION) return <Workbench opened={draft} />;
  return <StudioStart notice={draft ? say.newerDraft : say.noDraft} />;
}

function NewDraft({ query }: { query: URLSearchParams }): ReactNode {
  const { studio: say } = useStudioWords();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    let wanted = !failed;
    const start = async (): Promise<void> => {
      const folder = await fromAddress(query).catch(() => null);
      if (!wanted) return;
      // In place of this address, so that Back does not make another draft.
      if (folder) location.replace(draftLink((await createDraft(folder)).id));
      else setFailed(true);
    };
    if (wanted) void start();
    return () => void (wanted = false);
  }, [query, failed]);
  return failed ? <ErrorPage message={say.noStart} onRetry={() => setFailed(false)} /> : <Loading />;
}
