import type { ComponentType, KeyboardEvent, ReactNode } from 'react';
import { filesOf } from '../../../analysis/files.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { usePreferences } from '../../preferences.ts';
import { useWords } from '../../words/words.ts';
import {
  ContextPanel,
  EvidencePanel,
  FilesPanel,
  RoundsPanel,
  RulesPanel,
  SessionPanel,
} from '../on-demand.ts';
import { useScene } from '../scene.ts';
import { showTab, TABS, usePlayer, type Tab } from '../store.ts';
import { EventLog } from './EventLog.tsx';
import './panels.css';

const PANELS: Record<Tab, ComponentType> = {
  events: EventLog,
  context: ContextPanel,
  files: FilesPanel,
  evidence: EvidencePanel,
  rounds: RoundsPanel,
  rules: RulesPanel,
  session: SessionPanel,
};

function meetsRules(event: TurnEvent): boolean {
  if (event.type === 'result_recorded') return event.result.status === 'sandbox_blocked';
  return event.type === 'permission_decided' && event.decision.because !== 'within_sandbox';
}

export function Tabs(): ReactNode {
  const { tabs: names } = useWords().page;
  const { plan, view, frozen, warnings } = useScene();
  const tab = usePlayer((state) => state.tab);
  const full = usePreferences(({ detail }) => detail === 'full');

  // A newcomer gets these two when the lesson comes to need them.
  const needed: Partial<Record<Tab, boolean>> = {
    rules: frozen.settings.rules.length > 0 || view.past.some(meetsRules),
    session: plan.turns.length > 1 || view.past.some(({ type }) => type === 'stream_broke'),
  };
  const hasRounds = plan.turns.some(({ repair }) => repair !== null);
  const shown = TABS.filter((name) =>
    name === 'rounds' ? hasRounds : full || name === tab || (needed[name] ?? true),
  );
  const counts: Partial<Record<Tab, number>> = {
    files: filesOf(view.past, plan.files).filter(({ before, after }) => before !== after).length,
    evidence: warnings.length,
  };
  const Panel = PANELS[tab];

  const moveAlong = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && shown.at((shown.indexOf(tab) + step) % shown.length);
    if (!next) return;
    showTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  };

  return (
    <section className="tabs card" aria-label={names.label}>
      <div
        role="tablist"
        aria-label={names.label}
        data-many={shown.length > 5}
        data-all={shown.length === TABS.length}
        onKeyDown={moveAlong}
      >
        {shown.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === tab}
            aria-controls="panel"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => showTab(name)}
          >
            {name === 'context' ? (
              <>
                <span className="long">{names.context}</span>
                <span className="short">{names.contextShort}</span>
              </>
            ) : (
              names[name]
            )}
            {counts[name] ? (
              <span className={`badge tone-${name === 'files' ? 'plain' : 'warn'}`}>{counts[name]}</span>
            ) : null}
          </button>
        ))}
      </div>
      <div key={tab} id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        <Panel />
      </div>
    </section>
  );
}
