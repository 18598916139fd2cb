import type { Entry } from '../../glossary-entry.ts';

export const permissions: readonly Entry[] = [
  {
    id: 'permission',
    name: 'Permission',
    text: 'Whether a call may run, and where. Rules, the approval policy and the sandbox decide it together.',
    see: ['execution-policy', 'approval-policy', 'sandbox'],
    run: 'command-rules',
  },
  {
    id: 'sandbox',
    name: 'Sandbox',
    also: 'read-only workspace-write danger-full-access',
    text: 'A limit on what a running command can write and reach, however it is worded. The modes are `read-only`, `workspace-write` and `danger-full-access`.',
    see: ['approval', 'platform-sandboxes'],
    run: 'command-rules/rule-missed',
  },
  {
    id: 'approval',
    name: 'Approval',
    text: 'A pause in which someone allows or refuses one action. It gives consent, and does not by itself lift the sandbox.',
    see: ['approval-policy', 'denied'],
    run: 'interview-export',
  },
  {
    id: 'approval-policy',
    name: 'Approval policy',
    text: 'When to ask. `untrusted` asks about nearly everything, `on-request` only about exceptions, and `never` refuses whatever would need a question.',
    see: ['approval', 'sandbox'],
    run: 'command-rules/untrusted',
  },
  {
    id: 'execution-policy',
    name: 'Execution policy',
    also: 'command rules prefix_rule',
    text: 'Rules that match the first words of a command, and say `allow`, `prompt` or `forbidden`. Of those that match, the strictest wins.',
    see: ['forbidden', 'writing-rules'],
    run: 'command-rules',
  },
  {
    id: 'escalation',
    name: 'Escalation',
    also: 'escalate',
    text: 'A call that asks to run outside the sandbox, and says why. A test run that needs the network must ask like any other.',
    see: ['approval', 'sandbox-blocked'],
    run: 'bad-results',
  },
  {
    id: 'guardian',
    name: 'Guardian review',
    text: 'A second model that answers approvals in a person’s place. Its third denial in a row interrupts the turn.',
    see: ['approval', 'interruption'],
    run: 'command-rules/guardian',
  },
  {
    id: 'non-interactive',
    name: 'Non-interactive run',
    text: 'A run with nobody to ask, as in CI, so whatever needs a person’s approval is refused. In Turnlab it starts read-only, but a real agent may be able to write.',
    see: ['ci', 'agents-in-ci'],
    run: 'ci-gate/read-only',
  },
  {
    id: 'platform-sandboxes',
    name: 'What a real sandbox is made of',
    text: 'The operating system enforces it, so the model cannot argue with it.',
    points: [
      {
        basis: 'documented',
        lead: 'Each platform has its own',
        text: 'Codex uses Seatbelt on macOS, bubblewrap on Linux and WSL2, and a native sandbox on Windows.',
      },
      {
        basis: 'documented',
        lead: 'Children inherit it',
        text: 'A test runner that Codex starts has the same limits: typically no network, and writes only in the workspace.',
      },
      {
        basis: 'teaching',
        lead: 'Ours is in memory',
        text: 'Turnlab’s own file system and network refuse the operation.',
      },
    ],
    sources: [
      { title: 'Codex: Sandbox', address: 'https://developers.openai.com/codex/concepts/sandboxing' },
    ],
    see: ['sandbox', 'how-claims-are-labelled'],
  },
  {
    id: 'permission-profiles',
    name: 'Permission profiles',
    text: 'A profile gives a name to a set of limits. Choose the smallest that the task needs; a review needs no writes.',
    points: [
      {
        basis: 'documented',
        lead: 'Three are built in',
        text: 'Codex has `:read-only`, `:workspace` and `:danger-full-access`. The feature is in beta.',
      },
      {
        basis: 'documented',
        lead: 'You can write your own',
        text: 'It lists what commands may read or write, and where they may connect.',
      },
      {
        basis: 'teaching',
        lead: 'Here, three settings',
        text: 'A sandbox mode, more writable folders and allowed domains stand in for a profile.',
      },
    ],
    sources: [{ title: 'Codex: Permissions', address: 'https://developers.openai.com/codex/permissions' }],
    see: ['sandbox', 'frozen-settings'],
    run: 'bad-results/writable',
  },
  {
    id: 'writing-rules',
    name: 'From an exception to a rule',
    text: 'When you keep giving the same answer to an approval, write it down as a narrow rule, with its reason.',
    points: [
      {
        basis: 'observed',
        lead: 'Where it goes',
        text: 'Codex adds your “always allow” answers to `rules/default.rules` in its own folder, each as a `prefix_rule(…)`.',
      },
      {
        basis: 'observed',
        lead: 'Try it first',
        text: '`codex execpolicy check --rules FILE -- git push` prints the decision and runs nothing.',
      },
      {
        basis: 'observed',
        lead: 'Mind the edges',
        text: 'An `allow` rule also lifts the sandbox, and a redirection hides a command from a `forbidden` rule.',
      },
    ],
    see: ['execution-policy', 'sandbox'],
    run: 'command-rules',
  },
  {
    id: 'agents-in-ci',
    name: 'Running an agent in CI',
    text: 'Let one step run the agent and save what it did. Let another run the gate, without reading the agent’s report.',
    points: [
      {
        basis: 'documented',
        lead: 'Grant little',
        text: 'Give `codex exec` the flag `--sandbox read-only`, or `--sandbox workspace-write` if it has to edit files. Full access belongs only on an isolated machine.',
      },
      {
        basis: 'source',
        lead: 'Do not rely on the default',
        text: 'Without that flag, Codex follows its settings. On a fresh machine it is read-only, but in a project that you have marked as trusted it can write to the workspace.',
      },
      {
        basis: 'documented',
        lead: 'Keep the output',
        text: '`--json` prints events, `-o` saves the final message, and `--output-schema` fixes its shape.',
      },
      {
        basis: 'documented',
        lead: 'Guard the key',
        text: 'Give the API key to the agent’s step alone. Set for the whole job, it is open to any code in the repository.',
      },
    ],
    sources: [
      { title: 'Codex: Non-interactive mode', address: 'https://developers.openai.com/codex/noninteractive' },
      {
        title: 'Codex’s source: config_toml.rs',
        address:
          'https://github.com/openai/codex/blob/00e9f068e20e71e18154fea23a06e93c62910ff1/codex-rs/config/src/config_toml.rs',
      },
    ],
    see: ['non-interactive', 'ci'],
    run: 'ci-gate',
  },
];
