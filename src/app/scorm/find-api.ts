/** The part of SCORM 1.2's run-time API that a course uses. Some systems answer with booleans, not text. */
export interface ScormApi {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(element: string): string | number | null | undefined;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

export interface Frame {
  readonly parent: Frame | null;
  readonly opener: Frame | null;
  readonly API?: Partial<ScormApi> | null;
}

/** Looks through a window's parents, and then through the windows that opened any of them. */
export function findApi(start: Frame): ScormApi | null {
  // A set goes on to what is added while it is read, and never round in a circle.
  const frames = new Set([start]);
  for (const frame of frames) {
    const api = apiOf(frame);
    if (api) return api;
    for (const next of [frame.parent, frame.opener]) if (next) frames.add(next);
  }
  return null;
}

function apiOf(frame: Frame): ScormApi | null {
  try {
    return frame.API?.LMSInitialize ? (frame.API as ScormApi) : null;
  } catch {
    // A window of another origin may not be read, but its parent may.
    return null;
  }
}

/** A call throws once the LMS's own window has gone. */
export function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}
