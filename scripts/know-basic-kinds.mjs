/**
 * An init script for a page whose learner has met the basic kinds of event, so that Next step goes from
 * result to result. It is sent to the browser as text, and so can use nothing from outside itself.
 */
export function knowBasicKinds() {
  const kinds =
    `input_submitted turn_started context_built.first context_built stream_advanced calls_requested
  call_parsed permission_decided tool_started tool_finished result_recorded.ok result_recorded.error
  progress_checked final_proposed.success checks_finished.gate checks_finished.hidden checks_finished.afterwards
  checks_finished.baseline claim_judged.accepted turn_closed progress_checked.stop call_stopped
  interrupt_requested result_recorded.aborted file_edited thread_saved`.split(/\s+/);
  const explained = Object.fromEntries(kinds.map((kind) => [kind, 'an earlier lesson']));
  try {
    localStorage['turnlab.guide'] ??= JSON.stringify({ version: 1, explained });
  } catch {
    // A blank page has no storage.
  }
}
