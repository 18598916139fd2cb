/** The repair diagram, and what every diagram says only to a screen reader. */
export const diagram = {
  node: 'state',
  edge: 'transition',
  transition: (from: string, to: string): string => `From “${from}” to “${to}”`,
  picture: 'The diagram is a picture, and cannot be edited. “The states in words” says the same as text.',
  attribution: 'React Flow, the library that draws this diagram',
  boxes: {
    review: ['Review', 'The model reads the code and reports findings.'],
    triage: ['Triage', 'The harness tests each finding.'],
    confirm: ['Confirm', 'You say whether to repair it.'],
    repair: ['Repair', 'The model fixes one finding.'],
    validate: ['Validate', 'The harness runs the checks on the repair.'],
    rollback: ['Roll back', 'The harness undoes the repair.'],
    gate: ['Gate', 'The harness runs the final checks.'],
    handoff: ['Handoff', 'The harness stops and asks a person.'],
    decision: ['Your decision', 'You settle what the loop could not.'],
  },
  edges: {
    findings: 'findings',
    realBug: 'must be fixed',
    askFirst: 'if set to ask first',
    confirmed: 'confirmed',
    dismissed: 'dismissed',
    nextReview: 'review again',
    harm: 'harmful',
    nothingLeft: 'nothing left to fix',
    needsPerson: 'needs a person',
    mayDecide: 'you may decide',
    noRounds: 'out of rounds',
  },
  /** The repair diagram in words. */
  explained: {
    review:
      'The model reads the code, and may change nothing. It reports each problem that it sees as a finding.',
    triage:
      'The harness runs each finding’s check to see whether it is real, and picks one to repair. The loop leaves from here when nothing is left, when a person is needed, or when no rounds are left.',
    confirm:
      'If the loop is set to ask first, you confirm or dismiss the finding before anything is changed.',
    repair: 'The model fixes that one finding, and may edit only its files. Each repair is one round.',
    validate:
      'The harness runs the checks on the repair. A fresh review follows, unless a stop rule finds that the rounds are getting nowhere.',
    rollback:
      'The harness undoes a repair that edited other files. If the loop is set to, it also undoes one that broke a passing test.',
    gate: 'No finding is left to repair, so the harness checks the whole task against its contract.',
    handoff: 'The harness ends the turn, and writes down what it needs from a person.',
    decision: 'You answer the handoff. That starts a new turn, in which the loop resumes.',
    ending:
      'The turn closes, and the evidence decides its ending. A loop that was stopped leaves a handoff too, which you can answer.',
  },
};
