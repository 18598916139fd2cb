/** The formats that can be read, and where their agents leave them. */
export const FORMATS = {
  'codex-rollout': { name: 'Codex rollout', where: '~/.codex/sessions/YYYY/MM/DD/rollout-*.jsonl' },
  'codex-exec': { name: 'codex exec --json', where: 'codex exec --json "…" > run.jsonl' },
  'claude-session': { name: 'Claude Code session', where: '~/.claude/projects/PROJECT/*.jsonl' },
  'claude-stream': {
    name: 'Claude Code stream-json',
    where: 'claude -p "…" --output-format stream-json --verbose > run.jsonl',
  },
  chat: {
    name: 'Chat messages (SWE-agent, mini-swe-agent, OpenHands)',
    where: 'trajectories/**/*.traj, *.traj.json',
  },
} as const;

export type Format = keyof typeof FORMATS;

export const MOST_BYTES = 200 * 1024 * 1024;
