export { course } from './course.ts';
export { events } from './events.ts';
export { outcomes } from './outcomes.ts';
export { page } from './page.ts';
export { panels } from './panels.ts';
export { rounds } from './rounds.ts';
export { steering } from './steering.ts';
export { terms } from '../../../learning/terms/en.ts';
