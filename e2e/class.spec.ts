import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { standInForMoodle } from '../src/app/scorm/testing/moodle.ts';
import { violationsOn } from './axe.ts';
import { button, downloaded, explanation, playThrough, test, turnlab } from './helpers.ts';

const QUIZZED = `version: 1
id: tiny
task: Look.
model: [{ id: look, shell: ls }, final: Done.]
quiz:
  - { id: a, ask: First?, choice: [{ text: Right A, correct: true, why: So. }, { text: Wrong A, why: No. }] }
  - { id: b, ask: Second?, choice: [{ text: Right B, correct: true, why: So. }, { text: Wrong B, why: No. }] }
`;

const UNANSWERABLE = `${QUIZZED}  - { id: c, ask: Which?, find: [{ status: denied }] }\n`;

function scenarioFile(text = QUIZZED) {
  const file = test.info().outputPath('tiny.yaml');
  writeFileSync(file, text);
  return file;
}

test('a course of one’s own choosing and order works as a folder, under a sub-path', async ({
  page,
  host,
}) => {
  await page.goto('./#/class');
  await page.getByLabel('Boundaries').check();
  await expect(page.locator('.pack-course .ruled > li')).toHaveCount(5);
  await page.getByLabel('Boundaries').uncheck();
  for (const name of ['Your first turn', 'Five budgets', 'The login timeout'])
    await page.getByLabel(name).check();
  await button(page, 'Move item 2 up').click();
  await page.getByLabel('Title of the course').fill('第一周 <i>');
  const files = unzipSync(readFileSync(await downloaded(page, /^A static folder/)));
  const { url } = await host(files);

  await page.goto(url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('第一周 <i>');
  await expect(page.locator('.scenario-link')).toHaveText([
    '1Five budgets',
    '2Your first turn',
    '3The login timeout',
  ]);
  await page.getByRole('link', { name: 'Your first turn' }).click();
  await expect(explanation(page)).toBeVisible();
  await playThrough(page);
  await expect(page.locator('.ending')).toBeVisible();
});

test('a SCORM package reports to a real runtime and resumes from it, and outlasts a lost connection to Moodle', async ({
  page,
  context,
  host,
}) => {
  const out = test.info().outputPath('tiny.zip');
  await turnlab('export', scenarioFile(), '--format', 'scorm', '--out', out);
  const files = unzipSync(readFileSync(out));
  const { url } = await host({
    ...files,
    'lms.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
    'lms.html':
      '<!doctype html><script src="lms.js"></script><iframe style="width: 98vw; height: 95vh"></iframe>',
  });
  const launch = async (record: object) => {
    await page.goto(`${url}lms.html`);
    await page.evaluate((saved) => {
      localStorage.clear();
      window.API = new window.Scorm12API({ autocommit: false, logLevel: 5 });
      window.API.loadFromJSON({ cmi: saved });
      document.querySelector('iframe').src = 'index.html';
    }, record);
  };
  const cmi = () => page.evaluate(() => window.API.renderCommitCMI(false).cmi);
  const course = page.frameLocator('iframe');

  await launch({ core: { student_name: 'Li, Lei' } });
  const listed = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('resource > file')].map((file) =>
        file.getAttribute('href'),
      ),
    strFromU8(files['imsmanifest.xml']),
  );
  expect(['imsmanifest.xml', ...listed]).toEqual(Object.keys(files));
  await course.getByRole('link', { name: 'Check yourself' }).click();
  await button(course, 'Right A').click();
  await button(course, 'Wrong B').click();
  const { core, suspend_data } = await cmi();
  expect(core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '50' }, exit: 'suspend' });

  await launch({
    suspend_data,
    core: { lesson_status: core.lesson_status, lesson_location: core.lesson_location, score: core.score },
  });
  await expect(course.locator('.question header .badge:last-child')).toHaveText(['answered', 'missed']);
  await course.getByRole('link', { name: 'Open the scenario' }).click();
  await button(course, 'Skip to the end').click();
  await expect
    .poll(async () => (await cmi()).core)
    .toMatchObject({ lesson_status: 'completed', score: { raw: '50' } });
  expect(await page.evaluate(() => window.API.LMSGetLastError())).toBe('0');

  await page.goto(`${url}lms.html`);
  await page.evaluate(`window.moodle = (${String(standInForMoodle)})(); window.API = moodle.launch(); null`);
  await page.locator('iframe').evaluate((frame) => (frame.src = 'index.html#/quiz/tiny'));
  await button(course, 'Right A').waitFor();
  const setNetwork = async (network: string) => {
    await page.evaluate((to) => (window.moodle.network = to), network);
    await context.setOffline(network === 'down');
  };
  const score = () => page.evaluate(() => window.moodle.record['cmi.core.score.raw']);
  await setNetwork('down');
  await button(course, 'Right A').click();
  await expect(course.getByRole('alert')).toContainText('has not received your progress');
  expect(await score()).toBeUndefined();
  await setNetwork('up');
  await expect(course.getByRole('alert')).toHaveCount(0);
  expect(await score()).toBe('50');

  // The connection is there, but the server answers with an error.
  await page.evaluate(() => (window.moodle.network = 'down'));
  await page.route('**/index.html', (route) => route.fulfill({ status: 503 }));
  await button(course, 'Right B').click();
  await expect(course.getByRole('alert')).toContainText('has not received your progress');
  expect(await score()).toBe('50');
  await page.evaluate(() => (window.moodle.network = 'up'));
  await page.unroute('**/index.html');
  await course.getByRole('link', { name: 'Open the scenario' }).click();
  await expect.poll(score).toBe('100');
});

test('a student hands in, and the instructor reads 120 such files and saves a CSV', async ({ page }) => {
  await page.goto('./#/quiz/login-timeout');
  await page.getByRole('button', { name: 'The model noticed its mistake' }).click();
  await button(page, 'Hand in').click();
  await page.getByLabel('Your name').fill('=李雷');
  const result = JSON.parse(readFileSync(await downloaded(page, 'Save the result file'), 'utf8'));

  await page.goto('./#/class?results');
  await expect(page.getByText('Scores are for practice')).toBeVisible();
  const files = Array.from({ length: 120 }, (_, at) => ({
    name: `${at}.json`,
    mimeType: '',
    buffer: Buffer.from(JSON.stringify({ ...result, student: `${result.student}${at}` })),
  }));
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([...files, { name: 'essay.docx', mimeType: '', buffer: Buffer.from('x') }]);
  await expect(page.getByRole('status')).toHaveText('120 students, from 121 files');
  await expect(page.getByText('essay.docx is not a Turnlab result file')).toBeVisible();
  await expect(page.getByText('A failing test means that the turn has failed.')).toBeVisible();
  await expect(page.locator('.mistakes li')).toHaveText(/^120 choseThe model noticed its mistake/);
  const rows = readFileSync(await downloaded(page, 'CSV by student'), 'utf8')
    .trimEnd()
    .split('\r\n');
  expect([rows.length, rows[1]]).toEqual([121, expect.stringMatching(/^"'=李雷0","0.json",0,1,0,0,6,0,/)]);
  await expect(page.locator('.scores tbody tr').first().locator('td')).toHaveText(['1 / 6', '0', '0%', '0%']);
});

test('the instructor decides whose a doubtful file is, and the tables follow', async ({ page }) => {
  const result = (scenario: string) =>
    JSON.stringify({
      format: 'turnlab-progress',
      version: 1,
      student: '王伟',
      scenarios: { [scenario]: { runs: [''], questions: {} } },
    });
  const zip = zipSync({ 'a.json': strToU8(result('first-turn')), 'b.json': strToU8(result('budgets')) });
  await page.goto('./#/class?results');
  const drop = () =>
    page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: '作业.zip', mimeType: '', buffer: Buffer.from(zip) });
  await drop();
  const status = page.getByRole('status');
  await expect(status).toHaveText('1 student, from 2 files');
  await button(page, 'Different students').click();
  await drop();
  const csv = readFileSync(await downloaded(page, 'CSV by student'), 'utf8');
  expect(csv.match(/"作业.*?"/g)).toEqual(['"作业.zip/a.json"', '"作业.zip/b.json"']);
  await expect(status).toHaveText('2 students, from 2 files');

  await page.getByLabel('Whom 作业.zip/b.json counts for').selectOption('Leave out');
  await expect(status).toHaveText('2 students, from 2 files');
  await button(page, 'Apply to 作业.zip/b.json').click();
  await expect(page.locator('.by-question h3')).toHaveText([/^Your first turn/]);
  expect(await violationsOn(page, { within: '.tool-page' })).toEqual([]);
  await button(page, 'Start again').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await button(page, 'Undo').click();
  await expect(page.locator('.by-question h3')).toHaveCount(2);
  await expect(status).toHaveText('1 student, from 2 files');
});

test('a draft with an error is neither shared nor packed, and the cause is named', async ({ page }) => {
  await page.goto('./#/studio');
  await page.locator('input[type=file]').first().setInputFiles(scenarioFile(UNANSWERABLE));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The question c cannot be answered');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
  const draft = new URL(page.url()).hash;

  await page.goto('./#/class');
  await page.getByLabel('your draft').check();
  await page.getByRole('button', { name: /^SCORM/ }).click();
  await expect(page.locator('.fault')).toContainText('The question c cannot be answered');
  await expect(page.getByRole('link', { name: 'Open the draft in the studio' })).toHaveAttribute(
    'href',
    draft,
  );

  const out = test.info().outputPath('tiny.zip');
  await expect(turnlab('export', scenarioFile(UNANSWERABLE), '--out', out)).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no student could complete this package'),
  });
});

test('an embedded scenario has no header, and a link that was cut short says so', async ({
  page,
  baseURL,
}) => {
  const link = (await turnlab('export', scenarioFile(), '--format', 'embed', '--site', baseURL)).trim();
  await page.goto(link);
  await expect(explanation(page)).toBeVisible();
  await expect(page.getByRole('banner')).toHaveCount(0);
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('The scenario in this link is damaged');
});

test('new and export overwrite nothing unasked, and write nothing through a link', async () => {
  const path = (name: string) => test.info().outputPath(name);
  await turnlab('new', path('我的 课'));
  expect(await turnlab('check', path('我的 课'))).toContain('ok    我的-课: completed (verified)');
  await expect(turnlab('new', path('我的 课'))).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
  await turnlab('new', path('copy.yaml'), '--from', 'first-turn');
  expect(await turnlab('run', path('copy.yaml'), '--summary')).toContain('"scenario":"copy"');

  for (const folder of ['site', 'elsewhere']) mkdirSync(path(folder));
  symlinkSync(path('elsewhere'), path('site/scenarios'));
  const exported = (...more: string[]) =>
    turnlab('export', path('copy.yaml'), '--out', path('site'), ...more);
  await expect(exported()).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  await expect(exported('--force')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is a link'),
  });
  expect(existsSync(join(path('elsewhere'), 'copy.json'))).toBe(false);
});
