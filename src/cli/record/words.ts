import { recording } from '../../language/en/recording.ts';
import { serviceFaults } from '../../language/en/service-faults.ts';
import { translated } from '../../language/registry.ts';

export type RecordWords = typeof recording;

export const recordWords = translated(
  recording,
  import.meta.glob('../../language/*/recording.ts', { eager: true, import: 'recording' }),
);

export const faultWords = translated(
  serviceFaults,
  import.meta.glob('../../language/*/service-faults.ts', { eager: true, import: 'serviceFaults' }),
);
