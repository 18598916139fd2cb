/** Given to an execution, which starts from `memory` and leaves its own there. The rest of it is the shell's own. */
export interface Terminal {
  memory: { directory: string } | null;
}
