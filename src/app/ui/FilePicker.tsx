import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { filesUnder, foldersDropped, pickedIn, type Picked } from './picked-files.ts';

interface PickButtonProps {
  takes: 'file' | 'files' | 'folder';
  className?: string;
  title?: string;
  onPick(picked: Picked[]): void;
  children: ReactNode;
}

export function PickButton({
  takes,
  className = 'button',
  title,
  onPick,
  children,
}: PickButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} title={title} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: true })}
        onChange={({ target }) => {
          if (target.files?.length) onPick(pickedIn(target.files));
          target.value = '';
        }}
      />
    </>
  );
}

interface DropZoneProps extends Pick<PickButtonProps, 'onPick' | 'children'> {
  /** Takes a drop that holds a folder, in place of `onPick`, before any of it is listed. */
  onFolders?(dropped: FileSystemEntry[]): void;
}

/** It takes a drop anywhere on the page, since a near miss would make the browser open the file instead. */
export function DropZone({ onPick, onFolders, children }: DropZoneProps): ReactNode {
  const [over, setOver] = useState(false);
  const take = useEffectEvent((transfer: DataTransfer) => {
    const folders = foldersDropped(transfer);
    if (!folders) onPick(pickedIn(transfer.files));
    else if (onFolders) onFolders(folders);
    else void filesUnder(folders).then(onPick);
  });
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      const { dataTransfer, type } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(type === 'dragover');
      if (type === 'drop') take(dataTransfer);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, follow);
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, []);
  return (
    <div className="drop-zone" data-over={over}>
      {children}
    </div>
  );
}
