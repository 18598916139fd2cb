import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { modelViewOf } from '../../../analysis/model-view.ts';
import { ITEM_ROLES, tokensOf, type ContextItem } from '../../../core/context/items.ts';
import { primary } from '../../../core/text.ts';
import { withFieldNames } from '../../../language/model-text.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { printable } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { compact } from '../../../language/format.ts';
import { useWords } from '../../words/words.ts';
import { WindowMeter } from '../cards/WindowMeter.tsx';
import { setsContextWindow } from '../state/frozen.ts';
import { useScene } from '../state/scene.ts';
import { Seat } from '../steering/Seat.tsx';
import { Translation } from './Translation.tsx';

const ROLES = ['system', 'user', 'model', 'tool'] as const;

/** Any more would push the new items out of sight. */
const CACHED_ITEMS_SHOWN = 9;

export function ContextPanel(): ReactNode {
  const { seat, view } = useScene();
  const scrollback = useRef<HTMLDivElement>(null);
  // In the model's seat it reads like a terminal: the newest result is next to the prompt.
  useLayoutEffect(() => {
    scrollback.current?.scrollTo(0, scrollback.current.scrollHeight);
  }, [view.event]);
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

/** The latest request, item by item: all that the model knows. */
function Request(): ReactNode {
  const w = useWords();
  const say = w.panels.context;
  const { plan, view } = useScene();
  const { request, items, dropped, unreadResults, pendingInput } = modelViewOf(view.past);
  if (!request) return <p className="panel muted">{say.empty}</p>;

  const hasWindow = setsContextWindow(plan);
  const added = new Set(request.added);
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
    <div className="panel">
      {hasWindow && <WindowMeter aboveRequest />}
      <header className="panel-head">
        <h3>{say.heading(request.request, items.length)}</h3>
        <span className="hint">{say.tokens(compact(request.tokens), compact(request.cachedTokens))}</span>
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
      {cutDocs.map(({ path, keptBytes, bytes }) => (
        <p key={path} className="callout tone-warn">
          <Rich>{say.docCut(path, keptBytes, bytes)}</Rich>
        </p>
      ))}
      {dropped.length > 0 && (
        <Disclosure className="dropped" summary={say.dropped(dropped.length)}>
          {list(dropped)}
        </Disclosure>
      )}
      {request.cachedItems > 0 && (
        <Disclosure
          summary={say.cachedPrefix(request.cachedItems)}
          open={request.cachedItems <= CACHED_ITEMS_SHOWN}
        >
          {list(items.slice(0, request.cachedItems))}
        </Disclosure>
      )}
      {list(items.slice(request.cachedItems))}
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
    </div>
  );
}

function Item({ item, isNew, open }: { item: ContextItem; isNew: boolean; open: boolean }): ReactNode {
  const w = useWords();
  const say = w.panels.context;
  const own = w.text(item.text);
  const text = printable(
    item.kind === 'message' && own !== primary(item.text) ? withFieldNames(own, w) : own,
  );
  const summary = (
    <>
      <b>{w.terms.items[item.kind]}</b>
      <span className="clipped muted">{text.slice(0, 120)}</span>
      {item.cut && <Badge tone="warn" text={say.cut(compact(item.cut))} />}
      {isNew && <Badge tone="info" text={say.isNew} />}
      <span className="hint">≈{compact(item.tokens)}</span>
    </>
  );
  return (
    <li className={`role-${ITEM_ROLES[item.kind]}`} data-new={isNew || undefined}>
      <Disclosure summary={summary} open={open}>
        <pre tabIndex={0}>{text}</pre>
        <Translation item={item} />
      </Disclosure>
    </li>
  );
}
