/** A case's model as a Chat Completions service. It keeps each request, with its answer. */
import { ownIdOf, type LabCase } from '../../scenario/lab.ts';
import { refusalOf, scriptedError } from '../../wire/service/faults.ts';
import { BASE_PATH, readRequest, type Account } from '../../wire/service/read-request.ts';
import { errorResponse, replyResponse } from '../../wire/service/respond.ts';
import { START_OF_TIME } from '../../workspace/clock.ts';
import type { HttpRequest, HttpResponse } from '../../workspace/hosts.ts';
import type { SentRequest } from './agent-run.ts';
import { LabModel } from './model.ts';
import { offersShell } from './reading.ts';
import { wordFor } from './values.ts';

export const HOST = 'model.example';
/** The window of a case that sets no `CONTEXT_WINDOW`. */
const WIDE_WINDOW = 50_000;
/** More than any request that fits a window, and little enough that a runaway's requests can all be kept. */
const MOST_KEPT = 250_000;

export class Endpoint {
  /** The case's own variables, and the three by which an agent finds the service. */
  readonly env: Readonly<Record<string, string>>;
  private readonly account: Account;
  private readonly model: LabModel;
  private requests = 0;

  /** The case has its values already. */
  constructor(labCase: LabCase, seed: string) {
    const { task, model, env } = labCase;
    const window = Number(env.CONTEXT_WINDOW) || WIDE_WINDOW;
    this.account = {
      key: `sk-${wordFor(`${seed} key`)}`,
      model: `scripted-${wordFor(`${seed} model`)}`,
      window,
    };
    this.model = new LabModel(task, model, `${seed} ${ownIdOf(labCase)}`);
    this.env = {
      ...env,
      OPENAI_BASE_URL: `https://${HOST}${BASE_PATH}`,
      OPENAI_API_KEY: this.account.key,
      MODEL: this.account.model,
    };
  }

  receive(sent: HttpRequest, path: string, at: number): { record: SentRequest; response: HttpResponse } {
    const number = ++this.requests;
    const { method, url, body } = sent;
    const recorded = (
      response: HttpResponse,
      known: Partial<SentRequest>,
    ): ReturnType<Endpoint['receive']> => ({
      response,
      record: {
        kind: 'request',
        number,
        at,
        method,
        url,
        body: body.slice(0, MOST_KEPT),
        response: { status: response.status, body: response.body },
        messages: null,
        offersShell: false,
        fault: null,
        reply: null,
        step: null,
        ...known,
      },
    });

    const request = readRequest({ ...sent, path }, this.account);
    if ('code' in request) return recorded(errorResponse(refusalOf(request)), { fault: request });
    const read = { messages: request.messages, offersShell: offersShell(request.tools) };
    const answer = this.model.answer(request);
    if ('error' in answer)
      return recorded(errorResponse(scriptedError(answer.error)), { ...read, step: answer.step });
    const created = Math.floor((START_OF_TIME + at) / 1000);
    const about = { id: `chatcmpl-${number}`, created, model: this.account.model };
    return recorded(replyResponse(answer.reply, request, about), { ...read, ...answer });
  }
}
