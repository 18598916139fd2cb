import en from './template.en.yaml?raw';
import zh from './template.zh.yaml?raw';

/** The small scenario from which a new one starts. */
export const TEMPLATES = { en, zh } as const;
