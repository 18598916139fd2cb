import { expect, it } from 'vitest';
import { viewAt } from '../../../analysis/view.ts';
import { DONE, play, sh } from '../../../runs/testing/play.ts';
import { valuesAt } from './values.ts';

it('shows the request, the open call and what the line worked out, and no call that is over', async () => {
  const { events } = await play(
    { settings: { rules: 'prefix_rule(pattern=["rm"], decision="forbidden")' }, model: [sh('rm a'), DONE] },
    { interventions: [{ kind: 'say', text: 'Hm.', at: '1.1.parsing' }] },
  );
  const at = (type) =>
    Object.fromEntries(
      valuesAt(
        viewAt(
          events,
          events.findLastIndex((event) => event.type === type),
        ),
      ),
    );
  const open = { 'request.number': '1', call: 'rm a' };

  expect(at('turn_started')).toEqual({});
  expect(at('calls_requested')).toEqual({ 'request.number': '1', 'reply.kind': "'calls'" });
  expect(at('input_queued')).toEqual(open);
  expect(at('permission_decided')).toEqual({ ...open, 'decision.verdict': "'refuse'" });
  expect(at('result_recorded')).toEqual({ ...open, 'outcome.result.status': "'forbidden'" });
  expect(at('progress_checked')).toEqual({ ...open, progress: "'new_result'", stop: 'null' });
  expect(at('context_built')).toEqual({ 'request.number': '2' });
});
