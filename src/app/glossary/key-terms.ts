/** The only part of the glossary that the first screen carries: names, and how to spot them. */
import type { Language } from './entry.ts';
import { nameIn, type Name } from './entry.ts';

/** No everyday words, such as "turn" or "check": they would be marked where they mean something else. */
export const KEY_TERMS: Readonly<Record<string, Name>> = {
  harness: ['Harness', 'Harness'],
  'frozen-settings': ['Locked settings', '锁定的设置'],
  'pending-input': ['Pending input', '待处理输入'],
  'context-window': ['Context window', '上下文窗口'],
  token: ['Token', 'Token'],
  compaction: ['Compaction', '压缩'],
  'exit-code': ['Exit code', '退出码'],
  sandbox: ['Sandbox', '沙箱'],
  'approval-policy': ['Approval policy', '审批策略'],
  escalation: ['Escalation', '申请离开沙箱'],
  guardian: ['Guardian review', '守护复核'],
  'task-contract': ['Task contract', '任务契约'],
  'stop-condition': ['Stop condition', '停止条件'],
  transient: ['Transient', '暂态'],
  idempotent: ['Idempotent', '幂等'],
  oscillation: ['Oscillation', '振荡'],
  'termination-candidate': ['Termination candidate', '终止候选'],
  'false-completion': ['False completion', '假完成'],
  handoff: ['Handoff', '交接'],
  gate: ['Gate', '门禁'],
  'hidden-check': ['Hidden check', '隐藏检查'],
  assertion: ['Assertion', '断言'],
  'open-loop': ['Open loop', '开环'],
  'closed-loop': ['Closed loop', '闭环'],
  'evidence-pack': ['Evidence pack', '最小证据包'],
  flaky: ['Flaky check', '不稳定的检查'],
  'root-cause': ['Root cause', '根因'],
  'repair-window': ['Repair scope', '修复范围'],
  baseline: ['Baseline', '基线'],
  regression: ['Regression', '回归缺陷'],
  rollback: ['Rollback', '回退'],
  ledger: ['Ledger', '循环账本'],
  'false-positive': ['False positive', '误报'],
};

/** Where an English sentence says it otherwise than the heading. */
const ENGLISH_PATTERNS: Readonly<Record<string, string>> = {
  // In a lesson about logging in, "token" alone is a credential.
  token: 'tokens',
  guardian: 'guardian(?: review)?',
  'task-contract': '(?<=the |its |turn’s )contract|task contract',
  'stop-condition': 'stop (?:rule|condition)',
  flaky: 'flaky',
};

const MOST_IN_A_TEXT = 3;
const IDS = Object.keys(KEY_TERMS);

/** One group for each term. A Latin word must stand alone, and not in a path such as `ci/gate.sh`. */
function patternFor(language: Language): RegExp {
  const groups = Object.entries(KEY_TERMS).map(([id, name]) => {
    const form = (language === 'en' && ENGLISH_PATTERNS[id]) || nameIn(name, language);
    return /[a-z]/i.test(form) ? `(?<![\\w./-])((?:${form})s?)(?![\\w/-]|\\.\\w)` : `(${form})`;
  });
  return new RegExp(groups.join('|'), 'gi');
}

const PATTERNS = { en: patternFor('en'), zh: patternFor('zh') };

export interface Span {
  text: string;
  kind: 'plain' | 'code' | 'term';
  /** The entry that a term opens. */
  id?: string;
}

/** Marks the first mention of each of the first few terms. Pieces at odd positions are code. */
export function markTerms(pieces: readonly string[], language: Language): Span[] {
  const marked = new Set<string>();
  return pieces.flatMap((piece, at): Span[] => {
    if (at % 2 === 1) return [{ kind: 'code', text: piece }];
    const spans: Span[] = [];
    let done = 0;
    for (const match of piece.matchAll(PATTERNS[language])) {
      const id = IDS[match.slice(1).findIndex(Boolean)];
      if (id === undefined || marked.has(id) || marked.size === MOST_IN_A_TEXT) continue;
      marked.add(id);
      spans.push(
        { kind: 'plain', text: piece.slice(done, match.index) },
        { kind: 'term', text: match[0], id },
      );
      done = match.index + match[0].length;
    }
    return [...spans, { kind: 'plain', text: piece.slice(done) }];
  });
}
