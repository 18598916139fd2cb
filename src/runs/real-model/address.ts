/** The address and the key of a service, checked before anything is sent. */
import { ServiceError } from './service-error.ts';

export interface Address {
  /** What comes before `/chat/completions`. It is safe to print. */
  base: string;
  /** Some services want a version here, and some a key, so it is never printed. */
  query: Record<string, string>;
  isLocal: boolean;
  isEncrypted: boolean;
}

export function readAddress(written: string | URL): Address {
  const url = URL.canParse(written) ? new URL(written) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) throw new ServiceError({ kind: 'notAnAddress' });
  if (url.username || url.password) throw new ServiceError({ kind: 'passwordInAddress' });
  return {
    base: url.origin + url.pathname.replace(/(?:\/chat\/completions)?\/*$/, ''),
    query: Object.fromEntries(url.searchParams),
    isLocal: /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname),
    isEncrypted: url.protocol === 'https:',
  };
}

/** `fetch` would refuse a key that no header can hold, and would quote the key in its error. */
export function readKey(written = ''): string {
  const key = written.trim();
  if (/[^!-~]/.test(key)) throw new ServiceError({ kind: 'malformedKey' });
  return key;
}

/** A service may quote the key. A dummy for a local one, such as `test`, is an ordinary word and stays. */
export function withoutKey(text: string, key: string): string {
  const isWord = key.length < 8 || /^(?:[a-z]{1,15}|lm-studio|not-needed)$/.test(key);
  return isWord ? text : text.replaceAll(key, '[key]');
}
