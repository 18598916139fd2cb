/** Turns a file's bytes into records as they arrive. It knows JSON and JSON Lines, and nothing of what they hold. */
import { decoderFor } from '../decoding/text.ts';
import { parsed } from './json.ts';
import type { RecordSink } from './record-sink.ts';
import { salvage } from './salvage.ts';

/** A list, or an object that is spread over lines. Anything else has a record on each line. */
const DOCUMENT = /^\s*(?:\[\s*(?:\{|\]|$)|\{[ \t]*\r?\n)/;
/** The same below a banner, a heading or a code fence. */
const HEADED_DOCUMENT = /^(?:[^[{\n][^\n]*\n|\n)+[[{][ \t]*\r?\n/;
/** OpenHands prints this before each indented event. Its banners and its spinner fall between and inside them. */
const EVENT_MARK = /--JSON Event--\r?$/m;
const PART_OF_EVENT = /^(?:[{}]\s*$|\{"| {2,}(?:["[\]{}]|-?\d|true|false|null))/;
const ENOUGH_TO_TELL = 256;

export class RecordReader {
  private decoder: TextDecoder | null = null;
  private head = new Uint8Array();
  private layout: 'lines' | 'document' | 'marked' = 'lines';
  /** The text since the last line that was read. */
  private pending: string[] = [];
  private line = 0;

  constructor(private readonly sink: RecordSink) {}

  push(bytes: Uint8Array): void {
    if (this.decoder) return this.take(this.decoder.decode(bytes, { stream: true }));
    const head = new Uint8Array(this.head.length + bytes.length);
    head.set(this.head);
    head.set(bytes, this.head.length);
    this.head = head;
    if (head.length >= ENOUGH_TO_TELL) this.begin();
  }

  end(): void {
    const decoder = this.decoder ?? this.begin();
    this.take(decoder.decode());
    const rest = this.pending.splice(0).join('');
    if (this.layout === 'lines') return this.readLine(rest);
    if (this.layout === 'marked' || EVENT_MARK.test(rest)) return this.readMarked(rest);
    const whole = parsed(rest);
    if (whole === undefined) salvage(rest, 1, this.sink);
    else this.sink.record(whole, 1);
  }

  private begin(): TextDecoder {
    this.decoder = decoderFor(this.head);
    const text = this.decoder.decode(this.head, { stream: true });
    this.head = new Uint8Array();
    const start = text.slice(0, 16 * ENOUGH_TO_TELL);
    if (DOCUMENT.test(start) || HEADED_DOCUMENT.test(start)) this.layout = 'document';
    this.take(text);
    return this.decoder;
  }

  /** Only LF ends a line: U+2028 may stand inside a string. */
  private take(text: string): void {
    let from = 0;
    for (let end; this.layout === 'lines' && (end = text.indexOf('\n', from)) >= 0; from = end + 1)
      this.readLine(this.pending.splice(0).join('') + text.slice(from, end));
    this.pending.push(text.slice(from));
  }

  private readMarked(text: string): void {
    const lines = text.split('\n').map((line) => (PART_OF_EVENT.test(line) ? line : ''));
    salvage(lines.join('\n'), this.line + 1, this.sink);
  }

  private readLine(line: string): void {
    this.line += 1;
    // `trim` also takes the byte-order mark that joining two files leaves in the middle.
    const text = line.trim();
    if (text === '') return;
    const value = /^[{[]/.test(text) ? parsed(text) : undefined;
    if (value !== undefined) this.sink.record(value, this.line);
    else if (EVENT_MARK.test(text)) this.layout = 'marked';
    else if (text.startsWith('{')) salvage(text, this.line, this.sink);
    else this.sink.broken(this.line, text);
  }
}
