import { COST, type Machine } from '../../machine.ts';

/** What awk's operations cost, in the units of `COST`. Charging for stored data also limits memory use. */
export const AWK_COST = {
  node: COST.step / 8,
  field: COST.step / 4,
  element: 2 * COST.step,
  conversion: 3 * COST.step,
  character: COST.step / 32,
};

const LONGEST_TEXT = 16 * 2 ** 20;

/** Call this before building a string. A string that is too long aborts the tool call, as in the shell. */
export function requireRoom(machine: Machine, length: number): void {
  if (length > LONGEST_TEXT) machine.abort('size');
}

/** Builds a text from pieces, and pays for each. */
export class TextBuilder {
  text = '';
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  add(piece: string): void {
    requireRoom(this.machine, this.text.length + piece.length);
    this.machine.work(AWK_COST.node + piece.length * AWK_COST.character);
    this.text += piece;
  }
}
