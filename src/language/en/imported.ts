import { narration, type Narration } from '../rich.ts';

/** The events of another agent's transcript. */
export const imported = {
  marks: {
    inferred: 'inferred',
    subagent: 'subagent',
    withdrawn: 'withdrawn',
    noResult: 'no result',
    message: 'Message',
  },
  inferred: ([state = '', meaning]: readonly string[]): Narration =>
    narration(
      state,
      state,
      `The file has no record of this state, or of what the agent’s harness did in it. In ours: ${meaning}`,
    ),
  prompt: narration('Sent a message', 'A message starts a turn', 'The file records what was asked.'),
  steered: narration(
    'Spoke during the turn',
    'A message joins the turn',
    'It arrived while the agent was at work.',
  ),
  ran: (what: string): Narration =>
    narration(
      `Ran ${what}`,
      'The tool has answered',
      'This is the output that the file holds. Nothing is run again here.',
    ),
  cutShort: (line: string): Narration =>
    narration(line, 'The call was cut short', 'The file does not say how far it got.'),
  unstated: narration(
    'Gave its report',
    'The model reports',
    'We find no claim of success in its words. Read them, and judge for yourself.',
  ),
  spoke: {
    commentary: narration('Commented', 'The model comments', 'It neither calls a tool nor closes the turn.'),
    reasoning: narration(
      'Reasoned',
      'The model reasons',
      'This is as much of its reasoning as the file holds.',
    ),
  },
  notices: {
    compacted: narration(
      'Compacted the history',
      'The history is compacted',
      'From here the model has a summary in place of what came before.',
    ),
    error: narration(
      'Logged an error',
      'The harness logs an error',
      'It may be a harmless warning. It does not end the turn by itself.',
    ),
    feedback: narration(
      'Answered the model',
      'The harness answers',
      'It has the user’s role in the file, but no person typed it.',
    ),
    delegated: narration(
      'Gave a subagent its task',
      'A subagent gets its task',
      'Its “user” is the parent agent.',
    ),
    replayed: narration(
      'Replayed the parent’s turn',
      'This turn is a copy',
      'A fork repeats its parent’s history. It is not new work, and its tokens are not counted.',
    ),
    rewound: narration(
      'Went back to an earlier message',
      'The user rewinds the conversation',
      'The turns after that message stay in the file, but the model no longer sees them. They count as no evidence here.',
    ),
    next_task: narration(
      'Moved on to another task',
      'Another task follows',
      'The file holds several tasks. The test runs of one say nothing about the claims of another.',
    ),
  },
  stopped: {
    finished: narration(
      'The loop stopped',
      'Ending unknown: the loop stopped',
      'That says nothing of the task. The file holds no independent check.',
    ),
    unknown: narration(
      'No ending is recorded',
      'Ending unknown',
      'The file does not say that this turn ended, or how.',
    ),
    interrupted: narration('Interrupted the turn', 'Cancelled', 'The file records an interrupt.'),
    failed: narration(
      'The loop stopped on an error',
      'Failed',
      'The agent itself reports that the turn failed.',
    ),
  },
};
