import { writeProgressFile } from '../../learning/progress-file.ts';
import { useProgress } from './progress.ts';
import { download } from '../ui/download.ts';

export function exportProgress(): void {
  download('turnlab-progress.json', writeProgressFile(useProgress.getState().progress));
}
