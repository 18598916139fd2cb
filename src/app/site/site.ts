/** What kind of site this page is part of, and how it was opened. */
import type { CourseInPage } from '../../learning/export/course.ts';

const written = globalThis.document?.querySelector('#course')?.textContent;

/** `null` unless the site is an exported course. */
export const course = written ? (JSON.parse(written) as CourseInPage) : null;

/** An exported course is for students: it has no studio and no class page. */
export const hasTools = course === null;

/** A course in one file has no transcript reader. */
export const hasTranscripts = !course?.scenarios;

const options = new URLSearchParams(globalThis.location?.search);

export const PREVIEW_FRAME = 'studio-preview';

/** Inside the studio, showing a draft. The address cannot say so, since it may be opened anywhere. */
export const isPreview = globalThis.frameElement?.id === PREVIEW_FRAME;

/** Inside someone else's page, so without the header. */
export const isEmbedded = isPreview || options.has('embed');

/** An embedded page has no switches, so its address may choose `lang` and `theme`. */
export const option = (name: 'lang' | 'theme'): string | null => options.get(name);
