/** A request's body laid out for reading, with what is new since the request before it. */
import { listOf, objectOf, parsed } from '../../transcripts/json.ts';

export interface RequestText {
  text: string;
  /** The lines of the messages that the request before did not hold, counted from 0. */
  newLines: ReadonlySet<number>;
  added: number;
  /** Messages of the request before that are now changed or gone. */
  dropped: number;
}

/** JSON is indented. Anything else stays as it is. */
export function laidOut(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), null, 2);
  } catch {
    return body;
  }
}

const messagesOf = (body: string): string[] =>
  listOf(objectOf(parsed(body)).messages).map((message) => JSON.stringify(message, null, 2));

/** The lines on which the list of messages opens and closes, in a text that is laid out. −1 if it has none. */
export function messageLines(text: string): { first: number; last: number } {
  const lines = text.split('\n');
  const first = lines.indexOf('  "messages": [');
  return {
    first,
    last: first < 0 ? -1 : lines.findIndex((line, at) => at > first && line.startsWith('  ]')),
  };
}

export function requestText(body: string, before: string | null): RequestText {
  const text = laidOut(body);
  const newLines = new Set<number>();
  if (before === null) return { text, newLines, added: 0, dropped: 0 };
  const unmatched = messagesOf(before);
  let line = messageLines(text).first + 1;
  let added = 0;
  for (const message of messagesOf(body)) {
    const end = line + message.split('\n').length;
    const known = unmatched.indexOf(message);
    if (known >= 0) unmatched.splice(known, 1);
    else {
      added += 1;
      for (; line < end; line++) newLines.add(line);
    }
    line = end;
  }
  return { text, newLines, added, dropped: unmatched.length };
}
