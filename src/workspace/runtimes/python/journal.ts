/**
 * What the world has answered a program so far. A program that is started again asks the same things in
 * the same order, and gets these answers until it has caught up. So nothing happens to the world twice.
 */
export class Journal {
  private readonly answers: ({ value: unknown } | { error: unknown })[] = [];
  private position = 0;

  get hasCaughtUp(): boolean {
    return this.position === this.answers.length;
  }

  ask<Value>(world: () => Value): Value {
    const answer = this.answers[this.position] ?? this.record(world);
    this.position++;
    if ('error' in answer) throw answer.error;
    return answer.value as Value;
  }

  /** Answers the question at which the program was halted, and goes back to the start. */
  resume(value: unknown): void {
    this.answers[this.position - 1] = { value };
    this.position = 0;
  }

  private record(world: () => unknown): Journal['answers'][number] {
    let answer: Journal['answers'][number];
    try {
      answer = { value: world() };
    } catch (error) {
      answer = { error };
    }
    this.answers.push(answer);
    return answer;
  }
}
