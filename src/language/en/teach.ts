/** The instructors' page, and the frame of a week's plan. */
export const teach = {
  lede: 'Everything for instructors: plan a week, show it in class, collect the work, and write lessons of your own.',
  plans: {
    title: 'Weekly plans',
    text: 'One page for each week, to print or to teach from. The times are estimates: no class has tried them yet.',
    week: (number: number): string => `Week ${number}`,
    all: 'All weeks',
    print: 'Print',
    missing: (weeks: number): string[] => ['There is no such week', `The plans are for weeks 1 to ${weeks}.`],
  },
  lecture: {
    title: 'In a lecture',
    presenter: 'Large type for a projector. A clicker steps through the run.',
    questions: [
      'Ask questions',
      'Switch off, and the player does not stop for predictions. The course stops offering self-checks.',
    ],
    here: 'Both apply to this browser only.',
  },
  class: {
    title: 'Your class',
    pack: ['Pack a course', 'Choose lessons, and get one HTML file, a SCORM package or a worksheet.'],
    results: ['Read results', 'Drop the files that students hand in, and see what they got wrong.'],
    grade: ['Grade labs', 'Run every student’s code again, and download the grades.'],
  },
  own: {
    title: 'Your own material',
    studio: ['Studio', 'Write a lesson or a lab, or change a copy of one. Your drafts are here.'],
    repository: [
      'Import a repository',
      'Drop a project’s folder into the studio, and it becomes a scenario.',
    ],
    transcript: ['Show a real agent’s log', 'Step through a session of Codex, Claude Code or another agent.'],
    record: 'To replay a real model in class, record it once with `turnlab record`.',
  },
};
