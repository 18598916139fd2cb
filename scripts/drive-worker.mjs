/** Run in a page before it loads. It adds `runInWorker(plan)`, which asks a worker like the page's own for a run. */
export function driveWorker() {
  let address;
  let worker;
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      address ??= String(url);
    }
  };
  async function python() {
    const list = await (await fetch('site-files.js')).text();
    const { path } = JSON.parse(list.slice(list.indexOf('{'))).python;
    return new Uint8Array(await (await fetch(path)).arrayBuffer());
  }
  window.runInWorker = (plan) =>
    new Promise((resolve, reject) => {
      const events = [];
      worker ??= new Worker(address, { type: 'module' });
      worker.onmessage = ({ data }) => {
        if (data.kind === 'event') events.push(JSON.stringify(data.event));
        else if (data.kind === 'python') python().then((bytes) => data.port.postMessage(bytes), reject);
        else if (data.kind === 'error') reject(new Error(data.message));
        else resolve(events);
      };
      worker.postMessage({ id: 1, job: 'run', given: { plan, interventions: [], attended: false } });
    });
}
