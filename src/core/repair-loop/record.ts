/** The findings and the count of rounds are kept in the session, so that a later turn can resume the loop. */
import type { Turn } from '../lifetimes.ts';
import type { Finding } from './findings.ts';

export const findingsOf = ({ session }: Turn): readonly Finding[] => session.loop?.findings ?? [];

export const roundOf = ({ session }: Turn): number => session.loop?.rounds ?? 0;

export function keepFindings(turn: Turn, findings: readonly Finding[], rounds = roundOf(turn)): void {
  turn.session.loop = { rounds, findings };
}
