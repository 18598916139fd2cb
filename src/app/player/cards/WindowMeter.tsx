import { useMemo, type ReactNode } from 'react';
import { compactedSinceRequest } from '../../../analysis/model-view.ts';
import { WINDOW_PARTS, windowFillOf } from '../../../analysis/window-fill.ts';
import { contextWindow } from '../../../language/en/context-window.ts';
import { compact } from '../../../language/format.ts';
import { translated } from '../../../language/registry.ts';
import { withWords } from '../../words/extra.ts';
import { useScene } from '../state/scene.ts';
import './window-meter.css';

const useWindowWords = withWords({
  contextWindow: translated(
    contextWindow,
    import.meta.glob('../../../language/*/context-window.ts', { eager: true, import: 'contextWindow' }),
  ),
});

/** The history against the context window, by kind of item. `aboveRequest` is for the tab that lists a request. */
export function WindowMeter({ aboveRequest = false }: { aboveRequest?: boolean }): ReactNode {
  const w = useWindowWords();
  const say = w.contextWindow;
  const { view, frozen } = useScene();
  const { parts, tokens, unsent, compactedFrom } = useMemo(() => windowFillOf(view.past), [view]);
  const limit = frozen.settings.contextWindow;
  // The bar holds whatever is largest, so that the part past the limit shows too.
  const scale = Math.max(limit, tokens, compactedFrom ?? 0);
  const percent = (count: number): string => `${(count / scale) * 100}%`;
  // Each part starts at the left, under those before it. So it only has to stretch, which needs no layout.
  const reachOf = (at: number): number =>
    WINDOW_PARTS.slice(0, at + 1).reduce((sum, part) => sum + parts[part], 0);
  const name = w.settings.labels.contextWindow;
  const reading = `≈${compact(tokens)} / ${compact(limit)}`;
  const over = tokens > limit;
  const remark = over ? say.over : compactedFrom === null ? '' : say.compacted(compact(compactedFrom));

  return (
    <div className={`window-meter card tone-${over ? 'bad' : 'warn'}`} title={say.meaning}>
      <p>
        <span className="muted">{name}</span>
        <span className="remark">{remark}</span>
        <b>{reading}</b>
      </p>
      <div
        className="window-bar"
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={limit}
        aria-valuenow={Math.min(tokens, limit)}
        aria-valuetext={reading}
      >
        <span className="freed" style={{ width: percent(compactedFrom ?? 0) }} />
        {WINDOW_PARTS.map((part, at) => (
          <span
            key={part}
            className={`role-${part}`}
            style={{ transform: `scaleX(${reachOf(at) / scale})` }}
          />
        )).toReversed()}
        <span className="limit" style={{ left: percent(limit) }} />
      </div>
      <ul>
        {WINDOW_PARTS.filter((part) => (part !== 'summary' && part !== 'feedback') || parts[part] > 0).map(
          (part) => (
            <li key={part} className={`role-${part}`}>
              {say.parts[part]} {compact(parts[part])}
            </li>
          ),
        )}
      </ul>
      {aboveRequest && unsent > 0 && !compactedSinceRequest(view.past) && (
        <p className="hint">{say.unsent(compact(unsent))}</p>
      )}
    </div>
  );
}
