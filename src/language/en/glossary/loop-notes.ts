import type { Entry } from '../../glossary-entry.ts';

export const loopNotes: readonly Entry[] = [
  {
    id: 'three-units',
    name: 'Turn, request or round?',
    text: 'People say “round” for all three. Ask which one a limit counts.',
    points: [
      { lead: 'Request', text: 'Begins when the context is sent, and ends when the reply is whole.' },
      {
        lead: 'Repair round',
        text: 'Begins with a review, and ends with a validation. It takes several requests.',
      },
      {
        lead: 'Turn',
        text: 'Begins with your message, and ends with an ending. It may hold several rounds, or none.',
      },
    ],
    see: ['turn', 'request', 'repair-round'],
    run: 'first-turn',
  },
  {
    id: 'whole-chain',
    name: 'From a goal to a saved turn',
    text: 'A chat window and a one-shot command lead into the same chain.',
    ordered: true,
    points: [
      { lead: 'Start', text: 'The goal enters the session’s queue, and the turn’s settings are locked.' },
      { lead: 'Ask', text: 'The context is built, and the model asks for a tool.' },
      {
        lead: 'Run',
        text: 'Permissions are checked, the tool runs and its result is recorded. Then the model is asked again.',
      },
      {
        lead: 'Finish',
        text: 'The work is verified and summed up, the turn closes, and the thread is saved.',
      },
    ],
    see: ['state-machine', 'finalization'],
    run: 'fix-failing-tests',
  },
  {
    id: 'closing-a-turn',
    name: 'When may a turn close?',
    text: 'Three things must hold. Even then, a closed turn is not the same as a completed task.',
    points: [
      { lead: 'The model has finished', text: 'Its final message has arrived whole.' },
      { lead: 'Nothing is running', text: 'No tool is at work, and no event is still on its way.' },
      { lead: 'Nothing is unread', text: 'The model has seen every result, and every message of yours.' },
    ],
    see: ['final-message', 'pending-input', 'ending'],
    run: 'fix-failing-tests/last-moment',
  },
  {
    id: 'views-of-the-loop',
    name: 'Two pictures of one loop',
    text: 'Short names for the phases help you to think. They are not states that a product must pass through in order.',
    points: [
      {
        basis: 'documented',
        lead: 'Gather context, act, verify',
        text: 'This is how Claude Code’s manual puts it, and it says that the phases blend.',
      },
      {
        basis: 'teaching',
        lead: 'Decide, act, observe, adjust',
        text: 'This is how the player’s simple view groups its states.',
      },
    ],
    sources: [{ title: 'Claude Code: Glossary', address: 'https://code.claude.com/docs/en/glossary' }],
    see: ['agent-loop', 'how-claims-are-labelled'],
  },
  {
    id: 'workflows-and-agents',
    name: 'Do you need an agent at all?',
    text: 'An agent pays for its freedom in time, in money, and in mistakes that build on each other. If you can write the path down, use a workflow, in one of five common shapes.',
    points: [
      {
        lead: 'Prompt chaining',
        text: 'Fixed stages, each working on the output of the last: outline, then draft.',
      },
      { lead: 'Routing', text: 'Sort the input first, and send each kind to its own handler.' },
      {
        lead: 'Parallelization',
        text: 'Do separate parts at once, or the same part several times and compare.',
      },
      {
        lead: 'Orchestrator and workers',
        text: 'One model splits the task as it goes, and combines what others return.',
      },
      {
        lead: 'Evaluator and optimizer',
        text: 'One writes, another judges by stated criteria, and the first revises.',
      },
    ],
    see: ['workflow', 'agent'],
  },
  {
    id: 'what-events-say',
    name: 'What a log should tell you',
    text: 'One execution has two audiences: people get live events, and the model gets a result. A patch, for example, is a diff to you and a short confirmation to the model.',
    points: [
      {
        lead: 'In each event',
        text: 'Who acted, what they did, with what input and output, and why the state changed.',
      },
      {
        lead: 'In front of a person',
        text: 'Changes of plan, key calls, approvals, failures, verification and the final impact. The rest can stay folded away.',
      },
    ],
    see: ['event', 'recording'],
  },
];
