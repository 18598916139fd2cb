/**
 * A stand-in for one student's attempt in Moodle, with the habits of its SCORM 1.2 player that a
 * course has to allow for. It imports nothing, so that a browser test can run it in a page.
 */
export function standInForMoodle() {
  const STATUS = 'cmi.core.lesson_status';
  const VALID = {
    [STATUS]: /^(?:passed|completed|failed|incomplete|browsed)$/,
    'cmi.core.exit': /^(?:time-out|suspend|logout|)$/,
    'cmi.core.session_time': /^\d{2,4}:\d\d:\d\d$/,
    'cmi.core.lesson_location': /^.{0,255}$/s,
    'cmi.suspend_data': /^.{0,4096}$/s,
  };
  const isScore = (element: string) => /^cmi\.core\.score\.(?:raw|min|max)$/.test(element);

  const moodle = {
    /** What the server holds. */
    record: {} as Record<string, string>,
    /** Each request that arrived. */
    requests: [] as Record<string, string>[],
    /** With `down`, the player falls back on a beacon and reports success. With `error`, it reports failure. */
    network: 'up' as 'up' | 'down' | 'error',

    launch(button: 'Enter' | 'Preview' = 'Enter') {
      const done = ['completed', 'passed', 'failed'].includes(moodle.record[STATUS]);
      const mode = button === 'Preview' ? 'browse' : done ? 'review' : 'normal';
      const values = {
        [STATUS]: 'not attempted',
        ...moodle.record,
        'cmi.core.lesson_mode': mode,
        'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      };
      let committed = { ...values };
      let running = false;

      const post = () => {
        const changes = Object.entries(values).filter(
          ([element, value]) => element !== 'cmi.core.session_time' && value !== (committed[element] ?? ''),
        );
        // They count as committed before anything is sent.
        committed = { ...values };
        if (moodle.network === 'up') {
          moodle.requests.push(Object.fromEntries(changes));
          Object.assign(moodle.record, moodle.requests.at(-1));
        }
        return String(moodle.network !== 'error');
      };

      return {
        LMSInitialize: () => String(!running && (running = true)),
        LMSGetValue: (element: string) => (running && values[element]) || '',
        LMSSetValue(element: string, value: string) {
          const valid = isScore(element) ? +value >= 0 && +value <= 100 : VALID[element]?.test(value);
          if (!running || !valid) return 'false';
          // A score is kept as a number, so another spelling of it is no change.
          values[element] = isScore(element) ? String(+value) : value;
          return 'true';
        },
        LMSCommit: () => (running ? post() : 'false'),
        LMSFinish() {
          if (!running) return 'false';
          running = false;
          if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
          return post();
        },
      };
    },
  };
  return moodle;
}
