interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Changes to a text that leave each line where it was, and each column where they can. */
export class Edits {
  private readonly original: string;
  private edits: Edit[] = [];
  private appendix = '';

  constructor(original: string) {
    this.original = original;
  }

  /** `text` is one line. It is padded to the shape of what it replaces. */
  replace(start: number, end: number, text: string): void {
    const blank = this.original.slice(start, end).replace(/[^\n]/g, ' ');
    const padding = blank.slice(Math.min(text.length, `${blank}\n`.indexOf('\n')));
    if (end > start) this.edits = this.edits.filter((edit) => edit.start !== start || edit.end !== end);
    this.edits.push({ start, end, text: text + padding });
  }

  insert(position: number, text: string): void {
    this.replace(position, position, text);
  }

  /** Moves a range, with the edits inside it, to the end of the text. */
  moveToEnd(start: number, end: number, before: string, after: string): void {
    this.appendix += `\n${before}${this.render(start, end)}${after}`;
    this.edits = this.edits.filter((edit) => edit.start < start || edit.end > end);
    this.replace(start, end, ';');
  }

  apply(): string {
    return this.render(0, this.original.length) + this.appendix;
  }

  private render(start: number, end: number): string {
    const inside = this.edits.filter((edit) => edit.start >= start && edit.end <= end);
    let text = '';
    let position = start;
    for (const edit of inside.sort((a, b) => a.start - b.start || a.end - b.end)) {
      if (edit.start < position) continue;
      text += this.original.slice(position, edit.start) + edit.text;
      position = edit.end;
    }
    return text + this.original.slice(position, end);
  }
}
