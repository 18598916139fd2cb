/** The file that recordings go into. It is written after each run, so that none is lost if a later one fails. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fingerprintOf } from '../../learning/recording/fingerprint.ts';
import {
  planToRecord,
  withRecording,
  type Added,
  type TextSource,
} from '../../learning/recording/recorded-file.ts';
import type { Recording } from '../../learning/recording/variant.ts';
import { decodeText } from '../../scenario/load/files/decode.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { LoadError } from '../../scenario/problem.ts';
import type { Plan } from '../../scenario/scenario.ts';
import type { CliWords } from '../words.ts';
import { bytesAt, outTarget, replaceIfStill } from './out-target.ts';

export class OutFile {
  /** It changes if the runs can no longer be added to the file that was named. */
  path: string;
  readonly plan: Plan;
  /** The text that is known to load, with every run so far. */
  private source: TextSource;
  /** What was in the file when that text was read or written. */
  private known: Buffer;
  private readonly saved: Plan[] = [];
  private readonly lineEnding: string;

  /** Throws, before anything is sent or written, if the runs could not be saved there. */
  constructor(
    scenario: ScenarioSource,
    out: string,
    force: boolean,
    private readonly w: CliWords,
  ) {
    const { path, text } = outTarget(scenario, out, force, w);
    this.path = path;
    this.source = { ...scenario, bytes: text };
    this.known = bytesAt(path);
    this.lineEnding = Buffer.from(scenario.bytes).includes('\r') ? '\r\n' : '\n';
    this.plan = planToRecord(this.source);
  }

  /** Returns the new variant, as loaded. A run takes minutes, so an editor or another recorder may have written meanwhile. */
  add(recording: Recording): Plan {
    while (true) {
      const found = bytesAt(this.path);
      const added =
        found.length === 0 || found.equals(this.known)
          ? withRecording({ ...this.source, name: this.path }, recording)
          : this.addedToTheirText(found, recording);
      if (!added) {
        this.path = freeNameBeside(this.path);
        continue;
      }
      const bytes = Buffer.from(added.text.replaceAll('\n', this.lineEnding));
      if (!replaceIfStill(this.path, found, bytes, this.w)) continue;
      this.source = { ...this.source, bytes: added.text };
      this.known = bytes;
      this.saved.push(added.plan);
      return added.plan;
    }
  }

  /** `null` for half an edit, for another task or other files, and for an older text that lacks one of our runs. */
  private addedToTheirText(found: Buffer, recording: Recording): Added | null {
    try {
      const added = withRecording({ ...this.source, bytes: decodeText(this.path, found) }, recording);
      const isThere = ({ variant, recorded }: Plan): boolean =>
        added.before.plans.some(
          (plan) => plan.variant === variant && plan.recorded?.model === recorded?.model,
        );
      const isSameTask = fingerprintOf(added.plan) === recording.recorded.saw;
      return isSameTask && this.saved.every(isThere) ? added : null;
    } catch (error) {
      if (error instanceof LoadError) return null;
      throw error;
    }
  }
}

function freeNameBeside(file: string): string {
  for (let copy = 1; ; copy++) {
    const other = join(dirname(file), `rescued-${copy}-${basename(file)}`);
    if (!existsSync(other)) return other;
  }
}
