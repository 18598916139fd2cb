import { describe, expect, it } from 'vitest';
import { runPlan } from '../../runs/run.ts';
import { DONE, fix, planOf, sh, TWO_FAULTS } from '../../runs/testing/play.ts';
import { plainRun } from '../routing/run-spec.ts';
import { readAddress, writeAddress } from './address.ts';
import { inputName, inputValues } from './input-phrases.ts';
import { inputDifferences } from './inputs.ts';
import { findPair } from './partner.ts';
import { compare } from '../../language/en/compare.ts';
import { loadWords } from '../words/languages.ts';
import { plain } from '../../language/rich.ts';

const ENGLISH = { ...(await loadWords('en')), compare };
const BASE = { ...TWO_FAULTS, model: [fix('a', { id: 'one' }), fix('b'), DONE] };
const run = (variant: string, change: object = {}) => ({
  spec: plainRun('demo', variant),
  plan: planOf({ ...BASE, ...change }),
});

describe('differences between inputs', () => {
  const told = (a, b) =>
    inputDifferences({ a, b }).map((input) => {
      const values = inputValues(input, { a, b }, ENGLISH);
      return plain(`${inputName(input, ENGLISH)} | ${values.a.join()} | ${values.b.join()}`);
    });

  it('leave out defaults that are spelled out, and words for the reader', () => {
    const model = [fix('a', { id: 'one', title: 'First', note: 'Look.' }), fix('b'), DONE];
    expect(told(run('a'), run('b', { settings: { gate: true }, model }))).toEqual([]);
  });

  it('cover every kind of input, and tell a carried-over setting once', () => {
    const turns = [{ task: 'More.', model: [DONE] }];
    const other = run('b', {
      turns,
      settings: { gate: false },
      budgets: { toolCalls: 200 },
      done: { ...TWO_FAULTS.done, scope: ['a'] },
      files: { a: 'worse\n', b: 'bad\n' },
      model: [sh('ls', { id: 'one' }), fix('b'), DONE],
      user: { actions: [{ during: 'one', interrupt: true }] },
    });
    const interventions = [{ kind: 'say', text: 'Hi', at: '1.2.sampling' }];
    expect(told(run('a', { turns }), { ...other, spec: { ...other.spec, interventions } })).toEqual([
      'Gate | On | Off',
      'Tool calls (budget) | 50 | 200',
      'Files that may change | Any file | a',
      'Script step one | echo good > a | ls',
      'a | 1 line | +1 −1 against A',
      'The user’s actions | None | Interrupted, during one',
      'Your interventions | None | “Hi” (step 2)',
    ]);
  });
});

describe('finding a pair', () => {
  const [completed, limited] = [run('completed'), run('limited', { budgets: { toolCalls: 1 } })];
  const near = run('near', { budgets: { toolCalls: 0 } });
  const far = run('far', { settings: { gate: false }, model: [DONE] });

  async function search(given, variants, branches = []) {
    const ran = new Set();
    const verdictOf = async ({ spec, plan }) => {
      ran.add(spec.variant);
      return (await runPlan(plan)).events.findLast((event) => event.type === 'turn_ended') ?? null;
    };
    const pair = await findPair({ given, variants, branches, verdictOf });
    return { pair: pair && [pair.a.spec.variant, pair.b.spec.variant], ran };
  }

  it('takes the nearest completed and failed runs, and runs no more than it must', async () => {
    const { pair, ran } = await search(null, [far, limited, near, completed]);
    expect(pair).toEqual(['completed', 'near']);
    expect(ran).not.toContain('far');
  });

  it('keeps a given run, and prefers a far failure to a near half-success', async () => {
    expect((await search(completed, [completed, limited], [far])).pair).toEqual(['completed', 'far']);
    expect((await search(limited, [near, limited, completed])).pair).toEqual(['limited', 'completed']);
  });

  it('sets a recording beside another, and not beside the script that it came from', async () => {
    const [one, two] = [completed, limited].map(({ spec, plan }) => ({
      spec,
      plan: { ...plan, recorded: { model: 'tiny', date: '2026-03-01' } },
    }));
    for (const given of [null, one])
      expect((await search(given, [near, one, two])).pair).toEqual(['completed', 'limited']);
    expect((await search(one, [near, one])).pair).toEqual(['completed', 'near']);
  });

  it('settles for any other ending, and has nothing for a lone run', async () => {
    const twin = run('twin', { budgets: { toolCalls: 9 } });
    expect((await search(completed, [twin, limited])).pair).toEqual(['completed', 'limited']);
    expect((await search(null, [completed])).pair).toBeNull();
  });
});

describe('the address', () => {
  const read = (query: string) => readAddress('demo', new URLSearchParams(query));

  it('comes back as it was written', () => {
    const b = {
      ...plainRun('demo', 'x'),
      interventions: [{ kind: 'say', text: 'a&b=c 100%', at: '1.1.sampling' }],
    };
    const [runs, place] = [
      { a: plainRun('demo'), b },
      { side: 'b', anchor: '1.2.recording' },
    ];
    expect(read(writeAddress(runs, place).split('?')[1])).toEqual({ ...runs, place });
  });

  it.each(['a=vari', 'a=&b=variant%3D', 'a=&b=&at=7', 'a=&b=&at=c-1.1.sampling'])(
    'notices damage in %s',
    (query) => {
      expect(read(query)).toHaveProperty('damaged');
    },
  );
});
