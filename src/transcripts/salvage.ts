import { parsed } from './json.ts';
import type { RecordSink } from './record-sink.ts';

const MESSAGES = /"(?:messages|history|steps|events)"\s*:\s*\[/;

/** What can be read of JSON that does not parse: its whole objects, or those in its list of messages. */
export function salvage(text: string, firstLine: number, sink: RecordSink): void {
  let [counted, line, broken] = [0, firstLine, 0];
  const lineAt = (offset: number): number => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
  const readObjects = (from: number, inList: boolean): void => {
    for (const [start, end] of objectsIn(text, from, inList)) {
      const source = text.slice(start, end);
      const value = parsed(source);
      const list = value === undefined && !inList ? MESSAGES.exec(source) : null;
      if (value !== undefined) sink.record(value, lineAt(start));
      else if (list) return readObjects(start + list.index + list[0].length, true);
      else {
        broken += 1;
        sink.broken(lineAt(start));
      }
    }
  };
  const isList = /^\s*\[/.test(text);
  readObjects(isList ? text.indexOf('[') + 1 : 0, isList);
  // Objects that merely follow each other are whole. Anything else lost its end.
  if (broken === 0 && (isList || MESSAGES.test(text) || !text.trimEnd().endsWith('}')))
    sink.broken(lineAt(text.length));
}

/** The spans of the outermost objects. The last may be unclosed. */
function* objectsIn(text: string, from: number, untilListEnds: boolean): Generator<[number, number]> {
  let [depth, start, inString] = [0, 0, false];
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      // A JSON string cannot hold a line break, so a string that lacks its closing quote ends at one.
      if (character === '\\') at++;
      else inString = character !== '"' && character !== '\n';
    } else if (character === '"') inString = true;
    else if (character === '{' && depth++ === 0) start = at;
    else if (character === '}' && depth > 0 && --depth === 0) yield [start, at + 1];
    else if (character === ']' && depth === 0 && untilListEnds) return;
  }
  if (depth > 0) yield [start, text.length];
}
