import { writeExportFile } from '../../learning/export-file.ts';
import { useProgress } from './progress.ts';
import { storedLabFields } from './stored-labs.ts';
import { download } from '../ui/download.ts';

export function exportProgress(): void {
  const labs = storedLabFields().map(([, work]) => work);
  download('turnlab-progress.json', writeExportFile(useProgress.getState().progress, labs));
}
