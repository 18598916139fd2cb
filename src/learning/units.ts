import { primary, type Text } from '../core/text.ts';

export interface Unit<Lesson> {
  title: Text | null;
  lessons: Lesson[];
}

/** Only neighbours are grouped, to keep the instructor's order. So a unit may appear twice. */
export function inUnits<Lesson>(
  lessons: readonly Lesson[],
  unitOf: (lesson: Lesson) => Text | null,
): Unit<Lesson>[] {
  const units: Unit<Lesson>[] = [];
  for (const lesson of lessons) {
    const title = unitOf(lesson);
    const last = units.at(-1);
    if (last && primary(last.title ?? '') === primary(title ?? '')) last.lessons.push(lesson);
    else units.push({ title, lessons: [lesson] });
  }
  return units;
}
