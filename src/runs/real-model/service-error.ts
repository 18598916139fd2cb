import { serviceFaults, type ServiceFault } from '../../language/en/service-faults.ts';

/** A request to a real model that cannot be made, or that failed for good. The message names the remedy. */
export class ServiceError extends Error {
  override readonly name = 'ServiceError';

  constructor(readonly fault: ServiceFault) {
    super(wordFault(fault, serviceFaults));
  }
}

export function wordFault(fault: ServiceFault, words: typeof serviceFaults): string {
  const { kind, url = '', model = '', said = '', seconds = 0 } = fault;
  return words[kind]({ url, model, said, seconds });
}
