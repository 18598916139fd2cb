/** Takes the records of a file as they are read, and the lines that could not be read. */
export interface RecordSink {
  record(value: unknown, line: number): void;
  /** `text` is given for a line that does not even begin like JSON. */
  broken(line: number, text?: string): void;
}
