/** How many Python commands this thread has begun. No run reads it: it tells an export whether a run used Python. */
export const pythonCommands = { begun: 0 };
