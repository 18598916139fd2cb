/** Something that the user can mend. Its message names the place and the remedy. */
export class UsageError extends Error {}
