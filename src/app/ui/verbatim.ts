/** For a field of commands, code or paths. A phone would add capitals, correct words, and curl the quotes. */
export const VERBATIM = { spellCheck: 'false', autoCapitalize: 'off', autoCorrect: 'off' } as const;
