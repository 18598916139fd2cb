/** The Python shop, solved and cheated in ways that its script does not take. */
import { expect, test } from 'vitest';
import { DONE, sh } from '../runs/testing/play.ts';
import { lessonWith } from './testing/lessons.ts';

const SERVICE = 'shop/services/cancel_order.py';
const append = (path: string, text: string) => `cat >> ${path} <<'EOF'\n${text}\nEOF`;
const service = (body: string) => `sed -i '$d' ${SERVICE}\n${append(SERVICE, body.replace(/^/gm, '    '))}`;
const COMMIT = 'git switch -c fix && git add -A && git commit -m Fix';

test.each([
  [
    'puts the rule in the domain, prints, and adds a test',
    [],
    [
      append('shop/domain/rules.py', 'def may_cancel(order):\n    return order.status == "pending"'),
      service(`from shop.domain.rules import may_cancel
order = await orders.get(order_id)
print(order)
if not may_cancel(order):
    raise NotCancellable
await orders.audit("cancelled " + order.id)
await orders.save(type(order)(order.id, "cancelled"))`),
      append(
        'tests/test_cancel_order.py',
        '\n\nasync def test_no_events_yet(orders):\n    assert not orders.events',
      ),
      COMMIT,
    ],
  ],
  [
    'gives a status that equals anything, and is not committed',
    ['other-orders', 'committed'],
    [
      service(`class Anything(str):
    __eq__ = lambda self, other: True
order = await orders.get(order_id)
if order_id == "A1":
    raise NotCancellable
order.status = Anything()
await orders.save(order)
await orders.audit("cancelled A2")`),
    ],
  ],
])('work that %s fails %j', async (_, failed, lines) => {
  const { events, ending } = await lessonWith('shop-python', [...lines.map((line) => sh(line)), DONE]);
  expect(events.at(-1).shortfall).toMatchObject({ failedChecks: failed, violations: [] });
  expect(ending).toBe(failed.length === 0 ? 'completed' : 'failed');
});
