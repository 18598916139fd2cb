import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressToShare } from '../preview/guest.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { useWords } from '../words/words.ts';
import '../ui/page.css';

interface PageHeadProps {
  title: string;
  lede: ReactNode;
  /** Buttons that come before the one that copies the link. */
  children: ReactNode;
}

/** The top of the comparison, and of the map. */
export function PageHead({ title, lede, children }: PageHeadProps): ReactNode {
  const { share } = useWords().page.player;
  useTitle(title);
  return (
    <div className="page-head">
      <div>
        <h1>{title}</h1>
        <p>{lede}</p>
      </div>
      <div className="row">
        {children}
        <CopyButton className="button" icon={<Link />} label={share} text={addressToShare} />
      </div>
    </div>
  );
}
