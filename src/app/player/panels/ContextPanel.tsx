import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import { inChild } from '../../../language/narrator/children.ts';
import { compactedSinceRequest, modelViewOf } from '../../../analysis/model-view.ts';
import { ITEM_ROLES, tokensOf, type ContextItem } from '../../../core/context/items.ts';
import type { EventOf } from '../../../core/events.ts';
import { primary } from '../../../core/text.ts';
import { withFieldNames } from '../../../language/model-text.ts';
import { Badge } from '../../ui/Badge.tsx';
import { beforePaint } from '../../ui/paint.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { paddingOf, printable } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { compact } from '../../../language/format.ts';
import { useWords } from '../../words/words.ts';
import { AsAgent } from '../agents/AsAgent.tsx';
import { WindowMeter } from '../cards/WindowMeter.tsx';
import { OriginMark } from '../secrets/OriginMark.tsx';
import { setsContextWindow } from '../state/frozen.ts';
import { useScene } from '../state/scene.ts';
import { Seat } from '../steering/Seat.tsx';
import { TranslatedLines, useTranslatedLines } from './TranslatedLines.tsx';

const ROLES = ['system', 'user', 'model', 'tool'] as const;

/** Any more would push the new items out of sight. */
const CACHED_ITEMS_SHOWN = 9;

const WireView = onDemand(async () => (await import('./WireView.tsx')).WireView);

/** Outside the panel, so that the choice outlasts a visit to another tab. */
const useForm = create<{ form: 'items' | 'json' }>(() => ({ form: 'items' }));

export function ContextPanel(): ReactNode {
  const { seat, view } = useScene();
  const scrollback = useRef<HTMLDivElement>(null);
  // In the model's seat it reads like a terminal: the newest result is next to the prompt.
  useLayoutEffect(() => {
    scrollback.current?.scrollTo(0, scrollback.current.scrollHeight);
  }, [view.event]);
  useLayoutEffect(() => beforePaint(showNewest), [view.event]);
  if (seat === 'script') return <Request />;
  return (
    <div className="split">
      <div ref={scrollback} className="scrollback">
        <Request />
      </div>
      <Seat />
    </div>
  );
}

/** Scrolls the panel, and not the page, just far enough to show what is waiting, or else what is new. */
function showNewest(): void {
  const panel = document.getElementById('panel');
  const newest = panel?.querySelector('.unread') ?? panel?.querySelector('.items > [data-new]:last-child');
  if (!panel || !newest) return;
  const [frame, item] = [panel.getBoundingClientRect(), newest.getBoundingClientRect()];
  const covered = panel.querySelector('.doc-warnings')?.clientHeight ?? 0;
  panel.scrollTop += Math.min(Math.max(0, item.bottom - frame.bottom), item.top - frame.top - covered);
}

/** The latest request: all that the model knows. */
function Request(): ReactNode {
  const say = useWords().panels.context;
  const { plan, view } = useScene();
  const { form } = useForm();
  const request = view.own.findLast((event) => event.type === 'context_built');
  if (!request) return <p className="panel muted">{say.empty}</p>;
  return (
    <div className="panel">
      {setsContextWindow(plan) && <WindowMeter aboveRequest />}
      <div className="row">
        <Segmented
          label={say.form}
          options={say.forms}
          value={form}
          onChange={(chosen) => useForm.setState({ form: chosen })}
        />
      </div>
      {form === 'json' ? (
        <WireView number={request.request} />
      ) : (
        <AsAgent isChild={view.lineage.length > 0}>
          <Items request={request} />
        </AsAgent>
      )}
    </div>
  );
}

function Items({ request }: { request: EventOf<'context_built'> }): ReactNode {
  const w = useWords();
  const say = w.panels.context;
  const { plan, view } = useScene();
  const { items, dropped, unreadResults, pendingInput } = modelViewOf(view.past);

  const hasWindow = setsContextWindow(plan);
  const compacted = compactedSinceRequest(view.past);
  const added = new Set(compacted ? [] : request.added);
  const cached = compacted ? 0 : request.cachedItems;
  const cutDocs = view.started?.docs.filter(({ keptBytes, bytes }) => keptBytes < bytes) ?? [];
  const shares = ROLES.map((role) => ({
    role,
    tokens: tokensOf(items.filter(({ kind }) => ITEM_ROLES[kind] === role)),
  }));
  const list = (some: readonly ContextItem[]): ReactNode => (
    <ol className="items">
      {some.map((item) => (
        <Item
          key={item.id}
          item={item}
          isNew={added.has(item)}
          open={added.has(item) && added.size < items.length}
        />
      ))}
    </ol>
  );

  return (
    <>
      <header className="panel-head">
        <h3>{inChild(request, compacted ? say.compacted : say.heading(request.request, items.length), w)}</h3>
        <span className="hint">
          {compacted ? say.kept(items.length) : say.tokens(compact(request.tokens))}
        </span>
      </header>
      {!hasWindow && (
        <>
          <div className="shares" aria-hidden>
            {shares.map(({ role, tokens }) => (
              <span key={role} className={`role-${role}`} style={{ flexGrow: tokens }} />
            ))}
          </div>
          <ul className="legend">
            {shares.map(({ role, tokens }) => (
              <li key={role} className={`role-${role}`}>
                {say.roles[role]} ≈{compact(tokens)}
              </li>
            ))}
          </ul>
        </>
      )}
      {cutDocs.length > 0 && (
        <div className="doc-warnings">
          {cutDocs.map(({ path, keptBytes, bytes }) => (
            <p key={path} className="callout tone-warn">
              <Rich>{say.docCut(path, keptBytes, bytes)}</Rich>
            </p>
          ))}
        </div>
      )}
      {dropped.length > 0 && (
        <Disclosure className="dropped" summary={say.dropped(dropped.length)}>
          {list(dropped)}
        </Disclosure>
      )}
      {cached > 0 && (
        <Disclosure
          summary={say.cachedPrefix(cached, compact(request.cachedTokens))}
          open={cached <= CACHED_ITEMS_SHOWN}
        >
          {list(items.slice(0, cached))}
        </Disclosure>
      )}
      {list(items.slice(cached))}
      {unreadResults.length + pendingInput.length > 0 && (
        <div className="unread">
          <h4>{say.waiting}</h4>
          {list(unreadResults)}
          {pendingInput.map((text, at) => (
            <blockquote key={at} className="speech role-user">
              {w.text(text)}
            </blockquote>
          ))}
        </div>
      )}
    </>
  );
}

function Item({ item, isNew, open }: { item: ContextItem; isNew: boolean; open: boolean }): ReactNode {
  const w = useWords();
  const say = w.panels.context;
  const own = w.text(item.text);
  const text = printable(
    item.kind === 'message' && own !== primary(item.text) ? withFieldNames(own, w) : own,
  );
  const translation = useTranslatedLines(item).join(' ');
  // A call is known by its command, and not by the reason that it gives.
  const preview = translation === '' || item.kind === 'call' ? text : translation;
  const summary = (
    <>
      <b>{item.byCode && item.kind === 'message' ? w.terms.codeMessage : w.terms.items[item.kind]}</b>
      <span className="clipped muted">{preview.slice(0, 120)}</span>
      {item.cut && <Badge tone="warn" text={say.cut(compact(item.cut))} />}
      {isNew && <Badge tone="info" text={say.isNew} />}
      <OriginMark item={item} />
      <span className="hint">≈{compact(item.tokens)}</span>
    </>
  );
  return (
    <li className={`role-${ITEM_ROLES[item.kind]}`} data-new={isNew || undefined}>
      <Disclosure summary={summary} open={open}>
        <pre tabIndex={0}>{withPaddingMarked(text)}</pre>
        <TranslatedLines item={item} />
      </Disclosure>
    </li>
  );
}

function withPaddingMarked(text: string): ReactNode {
  const lines = text.split(/(?<=\n)/);
  if (!lines.some((line) => paddingOf(line.trimEnd()))) return text;
  return lines.map((line, at) => (
    <span key={at} data-padding={paddingOf(line.trimEnd())}>
      {line}
    </span>
  ));
}
