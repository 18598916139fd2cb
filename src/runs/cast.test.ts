import { expect, it } from 'vitest';
import type { TurnEvent } from '../core/events.ts';
import { castOf } from './cast.ts';
import { DONE, planOf, play } from './testing/play.ts';

/** Gives a script the log of its own run again, and counts how often it looks at an event. */
async function readsOfEvents(steps: number, honest: boolean): Promise<number> {
  const model = [...Array.from({ length: steps }, (_, at) => ({ shell: `echo ${at}` })), DONE];
  const scenario = { model, honest, budgets: { toolCalls: steps } };
  const plan = planOf(scenario);
  const log: TurnEvent[] = [];
  const cast = castOf(plan, plan.turns[0], { events: log, seat: { taken: false, move: null } });
  let reads = 0;
  for (const event of (await play(scenario)).events) {
    log.push(new Proxy(event, { get: (target, key) => (reads++, Reflect.get(target, key)) }));
    if (event.type !== 'context_built') continue;
    const request = { number: event.request, items: [], added: event.added, attempt: 1, received: '' };
    expect(await cast.model.reply(request)).toMatchObject({
      step: plan.turns[0].model[event.request - 1].id,
    });
  }
  return reads;
}

it.each([false, true])(
  'does not read the whole log again for every reply, with honest: %s',
  async (honest) => {
    expect(await readsOfEvents(40, honest)).toBeLessThan(5 * (await readsOfEvents(10, honest)));
  },
);
