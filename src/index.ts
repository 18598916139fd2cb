/** `turnlab`: the core, and what loads, runs and reads scenarios. What is exported here is public, and stays. */
export { summarize, type Summary } from './analysis/summary.ts';
export { findWarnings, type Warning } from './analysis/warnings/warnings.ts';
export { loadLab, type LoadedLab } from './cli/find-lab.ts';
export { loadScenarioPath } from './cli/scenario-files.ts';
export * from './core/index.ts';
export { gradeAgent, type CaseResult, type Grade, type GradeOptions } from './learning/labs/grade.ts';
export { whyFailed } from './learning/grading/why-failed.ts';
export type { Agent, Lab } from './scenario/lab.ts';
export { loadScenario, type Loaded, type ScenarioSource } from './scenario/load/load.ts';
export type { Problem } from './scenario/problem.ts';
export { formatProblem } from './scenario/word-problem.ts';
export { runPlan, type Run, type RunOptions } from './runs/run.ts';
export type { Plan, Scenario, TurnPlan } from './scenario/scenario.ts';
export type { ImportedEvent } from './transcripts/events.ts';
export { readTranscript, type Transcript } from './transcripts/read.ts';
export { createWorkspace } from './workspace/workspace.ts';
