export interface CodeProps {
  path: string;
  text: string;
  /** If it differs from `text`, the difference is shown. */
  original?: string;
  /** The change that is scrolled to. */
  opensAt?: 'first' | 'longest';
  /** Makes it editable. */
  onChange?(text: string): void;
  autoFocus?: boolean;
}
