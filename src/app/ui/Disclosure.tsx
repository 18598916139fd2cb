import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface DisclosureProps {
  className?: string;
  summary: ReactNode;
  /** How it stands until the reader opens or closes it. */
  open?: boolean;
  /** Leaves it to the caller to change `open`. */
  onToggle?(open: boolean): void;
  children: ReactNode;
}

/** Its content is rendered only while it is open, which keeps long runs quick. */
export function Disclosure({
  className = '',
  summary,
  open = false,
  onToggle,
  children,
}: DisclosureProps): ReactNode {
  const [choice, setChoice] = useState<{ open: boolean; over: boolean } | null>(null);
  const expanded = choice?.over === open ? choice.open : open;
  return (
    <div className={`disclosure ${className}`}>
      <button
        aria-expanded={expanded}
        onClick={() => (onToggle ? onToggle(!expanded) : setChoice({ open: !expanded, over: open }))}
      >
        <ChevronRight />
        {summary}
      </button>
      {expanded && <div>{children}</div>}
    </div>
  );
}
