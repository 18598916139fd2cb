/** A thread that grades one agent at a time, so that no student's code can take the command down with it. */
import { parentPort, workerData } from 'node:worker_threads';
import { withoutRuns } from '../../learning/grading/outcomes.ts';
import { gradeAgent } from '../../learning/labs/grade.ts';
import type { Agent } from '../../scenario/lab.ts';
import type { Assignment, WorkerReply } from './thread.ts';

const { lab, seed } = workerData as Assignment;
const send = (reply: WorkerReply): void => parentPort?.postMessage(reply);

parentPort?.on('message', (agent: Agent) => {
  gradeAgent(lab, agent, { seed, onCase: () => send('case') }).then(
    (grade) => send(withoutRuns(grade)),
    (error: unknown) => send({ problem: 'failed', message: String(error) }),
  );
});
