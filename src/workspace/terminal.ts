/**
 * A shell that lasts from one command line to the next. Each line starts from `memory`, and saves its state
 * there. Only the shell reads more of that state than the directory.
 */
export interface Terminal {
  memory: { directory: string } | null;
}
