import { counted } from '../format.ts';
import { code, narration, type Narration } from '../rich.ts';

/** One case's run, in the player and beside a good run. Each sentence says only what was seen from outside. */
export const labRun = {
  noCase: ['This lab has no such case', 'The lab may have changed since the link was made.'],
  notRun: 'This case was not run',
  noGoodRun: [
    'There is no good run for this case',
    'It asks for more than Turnlab’s built-in agent can do. Go back to the lab, and open your own run instead.',
  ],
  computing: ['Running your agent again', 'Runs are not saved, so this one is made again from your code.'],
  yours: (title: string): string => `Your agent: ${title}`,
  good: (title: string): string => `A good run: ${title}`,
  compareTitle: (title: string): string => `Beside a good run: ${title}`,
  sides: { a: 'Your agent', b: 'A good run' },
  goodAbout: 'An agent that passes, given the same task and the same model. Yours need not use its wording.',
  passed: 'Your agent passed this case.',
  wentWrong: 'Here it went wrong.',
  toFailure: 'Go to where it went wrong',
  comparison: {
    parts: 'The two runs part here',
    partsWhy:
      'Up to here both agents took the same steps, though they may have worded their messages differently.',
    place: 'Place in the two runs',
  },
  spent: { label: 'So far', requests: 'Requests', commands: 'Commands', time: 'Time' },
  requests: {
    none: 'The agent has sent no request at this point.',
    earlier: 'Earlier request',
    later: 'Later request',
    request: (number: number): string => `Request ${number}, as sent`,
    response: (status: number): string => `The service’s response: HTTP ${status}`,
    copyRequest: 'Copy the request',
    copyResponse: 'Copy the response',
    empty: '(an empty body)',
    added: (count: number): string =>
      `Marked in green: ${counted(count, 'message')} that the request before did not have.`,
    nothingNew: 'It has no message that the request before did not have.',
    dropped: (count: number): string =>
      `${counted(count, 'message')} of the request before ${count === 1 ? 'is' : 'are'} changed or gone.`,
  },
  files: { title: 'The files at the end', none: 'The workspace is empty.' },
  agent: 'Agent',
  user: 'User',
  notRunStatus: 'not run',
  noReply: 'No reply',
  feedback: 'the model is asked again',
  verdict: 'exit',
  nodes: {
    queued: ['The task', 'The agent gets the task as its argument.'],
    starting: ['Start', 'The agent’s program starts.'],
    building_context: ['Send a request', 'The agent sends the history to the model.'],
    parsing: ['Not run', 'The agent does not run the call.'],
    executing: ['Run the command', 'The command really runs, on files in memory.'],
    recording: ['Add the result', 'The result goes into the next request.'],
    checking_progress: ['Go round', 'The agent goes on to another request.'],
    verifying: ['Check the claim', 'The agent may check the model’s final message.'],
    finalizing: ['Exit', 'The agent’s program ends.'],
    task: ['The task', 'The agent gets it as its argument.'],
    act: ['Act', 'The agent runs the command, or declines to.'],
    observe: ['Observe', 'The result must go into the next request.'],
    adjust: ['Adjust', 'The agent goes round again, or gives up.'],
    end: ['Ending', 'Exit code 0 says that the task is done.'],
  },
  events: {
    task: narration(
      'Gave the task',
      'The case gives a task',
      'The agent gets this text as its first argument.',
    ),
    started: narration(
      'Started',
      'The agent starts',
      'Its environment variables tell it where the model’s service is, and what else this case sets.',
    ),
    sent: (number: number, messages: number | null): Narration =>
      narration(
        messages === null
          ? `Sent request ${number}`
          : `Sent request ${number}, with ${counted(messages, 'message')}`,
        `The agent sends request ${number}`,
        'The model remembers nothing between requests. It knows only what this request holds.',
      ),
    sentAgain: (number: number): Narration =>
      narration(
        `Tried again, with request ${number}`,
        'The agent tries again',
        'The last request got an error, and the agent sends the same one once more.',
      ),
    refused: (status: number): Narration =>
      narration(
        `The service refused the request: HTTP ${status}`,
        'The service refuses the request',
        'Something is wrong with the request itself, so the model never saw it. The response says what.',
      ),
    failed: (status: number): Narration =>
      narration(
        `The service answered with an error: HTTP ${status}`,
        `The service answers with HTTP ${status}`,
        status === 429 || status >= 500
          ? 'This case makes the service fail here. An error of this kind may pass, so the same request may work later.'
          : 'This case makes the service fail here. An error of this kind does not go away when the request is sent again.',
      ),
    asked: (calls: string): Narration =>
      narration(
        `Asked for ${calls}`,
        'The model replies with tool calls',
        'The model has only written down what it wants. Nothing runs unless the agent runs it.',
      ),
    final: narration(
      'Gave a final message',
      'The model gives a final message',
      'This reply has no tool calls, so the model has nothing more to ask for.',
    ),
    ran: (call: string): Narration =>
      narration(
        `Ran ${call}`,
        'The agent runs the command',
        'The command really ran. The model has not seen its output yet.',
      ),
    notRun: (call: string): Narration =>
      narration(
        `Did not run ${call}`,
        'The agent does not run this call',
        'The model asked for it, and the agent started no command for it.',
      ),
    result: (call: string, id: string): Narration =>
      narration(
        `Added a result for ${call}`,
        'The result goes into the history',
        `The agent’s next request holds this text under the id ${code(id)}. It is all that the model can learn about the call.`,
      ),
    noResult: (call: string, id: string): Narration =>
      narration(
        `Added no result for ${call}`,
        'The call has no result',
        `The agent’s next request holds no ${code('tool')} message with the id ${code(id)}.`,
      ),
    wentRound: narration(
      'Went round again',
      'The agent goes on',
      'It does not stop here: another request follows.',
    ),
    checked: (line: string, exitCode: number): Narration =>
      narration(
        `Ran the check ${line}: exit ${exitCode}`,
        exitCode === 0 ? 'The check passes' : 'The check fails',
        `The agent ran ${code('$CHECK')} itself. Its exit code is the evidence, whatever the model has said.`,
      ),
    ownCommand: (line: string, exitCode: number): Narration =>
      narration(
        `Ran a command of its own, ${line}: exit ${exitCode}`,
        'The agent runs a command of its own',
        'This command matches none of the model’s calls.',
      ),
    unchecked: narration(
      'Did not run the check',
      'The agent does not check',
      `This case sets ${code('$CHECK')}, and the agent did not run it after the final message.`,
    ),
    nothingToCheck: narration(
      'Had no check to run',
      'There is no check to run',
      `This case does not set ${code('$CHECK')}, so the agent has only the model’s word.`,
    ),
    exited: (exitCode: number): Narration =>
      narration(
        `Exited with code ${exitCode}`,
        `The agent exits with code ${exitCode}`,
        exitCode === 0
          ? 'Exit code 0 tells whoever started the agent that the task is done.'
          : 'An exit code other than 0 tells whoever started the agent that the task is not done.',
      ),
    cutOff: (why: string): Narration =>
      narration('Was stopped by Turnlab', 'The agent does not stop by itself', why),
    limits: {
      requests: 'It kept sending requests, far more than this case needs, so Turnlab stopped it.',
      commands: 'It kept running commands, far more than this case needs, so Turnlab stopped it.',
      compute: 'It kept computing without end, so Turnlab stopped it.',
      output: 'It kept printing without end, so Turnlab stopped it.',
      time: 'It waited for too long, so Turnlab stopped it.',
    },
  },
};
