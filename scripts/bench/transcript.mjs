import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { medians, ms, seconds, timed } from './measure.mjs';

/** A Claude Code session with about 3 kB to a call: reads, edits, test runs and a report to every turn. */
function writeLog(folder, megabytes) {
  const lines = [];
  let size = 0;
  const add = (type, content, id) => {
    const message = { id, role: type, content, usage: { input_tokens: 900, output_tokens: 80 } };
    const timestamp = new Date(1.7e12 + lines.length * 900).toISOString();
    const line = JSON.stringify({ type, uuid: `u${lines.length}`, sessionId: 's', timestamp, message });
    lines.push(line);
    size += line.length + 1;
  };
  for (let at = 0; size < megabytes * 1e6; at++) {
    const code = `export const value${at} = compute(${at}, 'some text');\n`;
    const [name, input, output] = [
      ['Read', { file_path: `/repo/src/m${at}.ts` }, code.repeat(90)],
      [
        'Edit',
        { file_path: `/repo/src/m${at}.test.ts`, old_string: code, new_string: code + code },
        code.repeat(12),
      ],
      [
        'Bash',
        { command: 'npm test' },
        `${` ✓ src/m${at}.test.ts (4 tests) 12ms\n`.repeat(50)} Tests  200 passed (200)`,
      ],
    ][at % 3];
    if (at % 30 === 0) add('user', `Task ${at}.`);
    add(
      'assistant',
      [
        { type: 'text', text: 'Next.' },
        { type: 'tool_use', id: `t${at}`, name, input },
      ],
      `m${at}`,
    );
    add('user', [{ type: 'tool_result', tool_use_id: `t${at}`, content: output }]);
    if (at % 30 === 29) add('assistant', [{ type: 'text', text: 'Done. All tests pass.' }], `r${at}`);
  }
  const path = join(folder, `${megabytes}.jsonl`);
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** The peak of the process that holds the page and its worker. Only Linux tells. */
async function peakMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024;
  return process.platform === 'linux'
    ? Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf))
    : Number.NaN;
}

async function open(browser, site, path) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site}#/inspect`);
  await page.waitForSelector('.drop-zone');
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  const time = await timed(async () => {
    await page.locator('input[type=file]').setInputFiles(path);
    await page.waitForSelector('.figures');
  });
  const result = [time, await peakMemory(browser), await page.evaluate(() => window.longest)];
  await page.close();
  return result;
}

export async function transcriptRows({ browser, site, folder }) {
  const measure = (megabytes) => {
    const path = writeLog(folder, megabytes);
    return medians(() => open(browser, site, path), 5);
  };
  const [[small], [time, memory, blocked]] = [await measure(5), await measure(50)];
  return [
    ['Opening a 50 MB transcript', '5 s, 600 MB', `${seconds(time)}, ${Math.round(memory)} MB`],
    ['The longest that it blocks the page', '', blocked === 0 ? 'under 50 ms' : ms(blocked)],
    ['From 5 MB to 50 MB', '10×', `${(time / small).toFixed(1)}× the time`],
  ];
}
