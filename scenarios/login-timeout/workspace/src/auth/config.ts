export const TIMEOUT_SECONDS = 30 * 60;
