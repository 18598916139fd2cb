import { Check } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';

const CONFIRMATION_TIME = 1800;

/** Over plain HTTP there is no `navigator.clipboard`, so the older way is the fallback. */
async function copy(text: string | null): Promise<boolean> {
  if (text === null) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return copied;
  }
}

interface CopyButtonProps {
  /** `null` if there turns out to be nothing that can be copied. */
  text(): string | null;
  label: string;
  icon: ReactNode;
  className: string;
}

export function CopyButton({ text, label, icon, className }: CopyButtonProps): ReactNode {
  const { copied: done, copyFailed } = useWords().page.player;
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = copied === null ? undefined : setTimeout(() => setCopied(null), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <button className={className} onClick={() => void copy(text()).then(setCopied)}>
      {copied ? <Check /> : icon}
      <span className="label" aria-live="polite">
        {copied === null ? label : copied ? done : copyFailed}
      </span>
    </button>
  );
}
