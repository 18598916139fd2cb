import type { Settings } from '../config/settings.ts';
import type { EventOf } from '../events.ts';
import { claimOf, type FinalMessage } from '../policy/contract.ts';
import { decide, type Decision, type Subject } from '../policy/permissions.ts';

/** What another loop may change about the steps that it is made of. */
export interface Phase {
  /** The permissions in force, which may be narrower than the turn's. */
  narrow(settings: Settings): Settings;
  decide(subject: Subject, settings: Settings): Decision;
  /** What a final message stands for in this phase. */
  claimOf(message: FinalMessage): EventOf<'final_proposed'>['claim'];
}

export const ORDINARY_PHASE: Phase = { narrow: (settings) => settings, decide, claimOf };
