import { Copy, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { draftLink } from '../routing/route.ts';
import { Badge } from '../ui/Badge.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { SafariNote } from '../ui/SafariNote.tsx';
import { useDates } from '../ui/useDates.ts';
import { deleteDraft, DRAFT_VERSION, isSaved, type Draft } from './drafts.ts';
import { idOf, titleOf } from './naming.ts';
import { copyOf, editNewDraft } from './starts.ts';
import { useStudioWords } from './words.ts';

export function DraftList({ drafts, onDeleted }: { drafts: readonly Draft[]; onDeleted(): void }): ReactNode {
  const { studio: say } = useStudioWords();
  return (
    <section className="card stack" tabIndex={-1}>
      <h2>{say.drafts}</h2>
      <p className="muted">{drafts.length === 0 ? say.noDrafts : say.draftsKept}</p>
      {drafts.some(({ id }) => !isSaved(id)) && (
        <p className="callout tone-warn" role="alert">
          {say.unsaved}
        </p>
      )}
      <SafariNote />
      <ul className="ruled">
        {drafts.map((draft) => (
          <DraftRow
            key={draft.id}
            draft={draft}
            onDelete={() => void deleteDraft(draft.id).then(onDeleted)}
          />
        ))}
      </ul>
    </section>
  );
}

function DraftRow({ draft, onDelete }: { draft: Draft; onDelete(): void }): ReactNode {
  const w = useStudioWords();
  const [asking, setAsking] = useState(false);
  const known = draft.version === DRAFT_VERSION;
  const name = w.text(useMemo(() => (known ? titleOf(draft.folder) : draft.id), [known, draft]));
  const saved = useDates()(draft.savedAt);
  return (
    <li>
      <a className="draft-link" href={draftLink(draft.id)}>
        <b>{name}</b>
        <span className="hint">{known ? `${idOf(draft.folder)} · ${saved}` : w.studio.newerDraft}</span>
      </a>
      {!isSaved(draft.id) && <Badge tone="bad" text={w.studio.status.unsaved} />}
      {known && (
        <IconButton label={w.studio.duplicate(name)} onClick={() => void editNewDraft(copyOf(draft.folder))}>
          <Copy />
        </IconButton>
      )}
      <IconButton label={w.studio.delete(name)} onClick={() => setAsking(true)}>
        <Trash2 />
      </IconButton>
      {asking && (
        <Confirm words={w.studio.deleteDraft(name)} onConfirm={onDelete} onClose={() => setAsking(false)} />
      )}
    </li>
  );
}
