import { FileUp, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { PickButton } from '../ui/FilePicker.tsx';
import type { Picked } from '../ui/picked-files.ts';
import { useClassWords } from './words.ts';

/** The buttons that choose what a class handed in: some files, or a folder. */
export function PickHandedIn({ onPick }: { onPick(picked: Picked[]): void }): ReactNode {
  const say = useClassWords().teaching.results;
  return (
    <>
      <PickButton takes="files" className="button primary" onPick={onPick}>
        <FileUp />
        {say.choose}
      </PickButton>
      <PickButton takes="folder" onPick={onPick}>
        <FolderOpen />
        {say.folder}
      </PickButton>
    </>
  );
}
