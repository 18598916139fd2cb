/** What a student's agent is seen to do in a lab, where our harness has no event that would be true of it. */
export type AgentAct =
  | { kind: 'started' | 'went_round' }
  | { kind: 'sent'; number: number; messages: number | null; isRetry: boolean }
  /** `refused` blames the request, and `failed` is an error that the case scripts. */
  | { kind: 'refused' | 'failed'; status: number }
  /** `call` is the call's id. */
  | { kind: 'not_run' | 'no_result'; call: string }
  | { kind: 'checked' | 'own_command'; line: string; exitCode: number }
  | { kind: 'unchecked'; hasCheck: boolean }
  | { kind: 'exited'; exitCode: number }
  | { kind: 'cut_off'; limit: 'requests' | 'commands' | 'compute' | 'output' | 'time' };

export interface AgentEvent {
  type: 'agent_acted';
  act: AgentAct;
  /** All that a comparison reads of it, so that two right agents agree whatever their style. */
  gist: string;
  /** Every step has it, so stepping does not stop there. */
  routine: boolean;
}
