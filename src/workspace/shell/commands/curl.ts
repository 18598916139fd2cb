import { toBytes } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { nameOf } from '../../files/paths.ts';
import type { HttpRequest } from '../../hosts.ts';
import { OutOfCompute } from '../../limits.ts';
import { NetworkError, parseAddress, type Address, type Answer } from '../../network.ts';
import { STATUS_TEXTS } from '../../status-texts.ts';
import { Failure, Report, type CommandCall, type Result } from './command.ts';
import { REQUEST_OPTIONS, requestOf } from './curl-request.ts';
import { parseOptions, type Options } from './options.ts';

const OPTIONS = `${REQUEST_OPTIONS} s,silent S,show-error f,fail fail-with-body L,location o,output= O,remote-name
  I,head i,include w,write-out= m,max-time= connect-timeout= retry= url= k,insecure compressed no-progress-meter`;

const WORTH_RETRYING = new Set([408, 429, 500, 502, 503, 504]);

export function curl(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  const urls = [...options.operands, ...options.values('url')];
  if (urls.length === 0) throw new Failure('no URL specified!', 2);
  const report = new Report('curl');

  for (const [index, url] of urls.entries()) {
    const startedAt = call.machine.clock.slept;
    let page: Answer | undefined;
    try {
      page = answerTo(call, url, options);
      const failed = page.status >= 400;
      const file = options.has('O')
        ? nameOf((parseAddress(url)?.path ?? url).replace(/\?.*/, ''))
        : options.values('o')[index];
      if (!failed || !options.has('f')) deliver(call, report, render(page, options), file);
      if (failed && (options.has('f') || options.has('fail-with-body'))) {
        throw new Failure(`The requested URL returned error: ${page.status}`, 22);
      }
      report.exitCode = 0;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (call.machine.stopped) break;
      if (!options.has('s') || options.has('S')) report.warn(`(${error.exitCode}) ${error.message}`);
      report.exitCode = error.exitCode;
    }
    report.print(writeOut(options.value('w') ?? '', url, page, call.machine.clock.slept - startedAt));
  }
  return report;
}

function answerTo(call: CommandCall, url: string, options: Options): Answer {
  if (/^file:\/\//i.test(url)) return { status: 0, headers: {}, body: localFile(call, url), takes: 0 };
  const sent = parseAddress(url) && requestOf(call, url, options);
  const address = sent && parseAddress(sent.url);
  if (!address) throw new Failure('URL using bad/illegal format or missing URL', 3);
  return fetchWithRetries(call, address, sent, options);
}

/** `file://` needs no network, and is read like any other file. */
function localFile(call: CommandCall, url: string): string {
  const path = url.replace(/^file:\/\/(localhost)?/i, '');
  try {
    return call.files.readText(call.path(path));
  } catch (error) {
    if (error instanceof OutOfCompute) throw error;
    throw new Failure(`Couldn't open file ${path}`, 37);
  }
}

function fetchWithRetries(call: CommandCall, address: Address, sent: HttpRequest, options: Options): Answer {
  let page = fetchOnce(call, address, sent, options);
  for (
    let retry = 0;
    retry < Math.min(Number(options.value('retry')), 100) && WORTH_RETRYING.has(page.status);
    retry++
  ) {
    if (!call.machine.clock.sleep(1000 * 2 ** retry)) throw new Failure('stopped');
    page = fetchOnce(call, address, sent, options);
  }
  return page;
}

function fetchOnce({ machine }: CommandCall, address: Address, sent: HttpRequest, options: Options): Answer {
  let page: Answer;
  try {
    page = machine.network.request(address, sent);
  } catch (error) {
    if (error instanceof NetworkError && error.code === 'ENETUNREACH') {
      throw new Failure(
        `Failed to connect to ${address.host} port ${address.port}: Network is unreachable`,
        7,
      );
    }
    throw new Failure(`Could not resolve host: ${address.host}`, 6);
  }
  const maxTime = Math.round(Number(options.value('m')) * 1000) || Infinity;
  if (!machine.clock.sleep(Math.min(page.takes, maxTime)) || page.takes > maxTime) {
    throw new Failure(`Operation timed out after ${maxTime} milliseconds with 0 bytes received`, 28);
  }
  return page;
}

function render({ status, headers, body }: Answer, options: Options): string {
  const lines = [
    `HTTP/1.1 ${status} ${STATUS_TEXTS[status] ?? ''}`,
    ...Object.entries(headers).map(
      ([name, value]) => `${name.replace(/\b\w/g, (first) => first.toUpperCase())}: ${value}`,
    ),
    `Content-Length: ${toBytes(body).length}`,
  ];
  const head = `${lines.join('\r\n')}\r\n\r\n`;
  return options.has('I') ? head : options.has('i') ? head + body : body;
}

function deliver(call: CommandCall, report: Report, text: string, file: string | undefined): void {
  if (file === undefined || file === '-' || file === '/dev/stdout') return report.print(text);
  try {
    call.files.write(call.path(file), text);
  } catch (error) {
    throw new Failure(`Failed to open the file ${file}: ${reasonOf(error)}`, 23);
  }
}

function writeOut(format: string, url: string, page: Answer | undefined, milliseconds: number): string {
  const status = String(page?.status || '000');
  const variables = new Map([
    ['http_code', status],
    ['response_code', status],
    ['url_effective', url],
    ['size_download', String(toBytes(page?.body ?? '').length)],
    ['time_total', (milliseconds / 1000).toFixed(6)],
  ]);
  return format
    .replaceAll('\\n', '\n')
    .replaceAll('\\t', '\t')
    .replace(/%\{(\w+)\}/g, (whole, name: string) => variables.get(name) ?? whole);
}
