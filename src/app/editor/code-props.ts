export interface CodeProps {
  path: string;
  text: string;
  /** If it differs from `text`, the difference is shown. */
  original?: string;
  /** Makes it editable. */
  onChange?(text: string): void;
  autoFocus?: boolean;
}
