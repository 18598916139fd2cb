/** A scenario inside a link: its text, deflated, in base64url, behind a checksum. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashOf } from '../core/hash.ts';
import { LIMITS } from './limits.ts';
import type { Scenario } from './scenario.ts';

/** Characters in a link that carries a scenario. Browsers take more, but mail and chat do not. */
export const LONGEST_CARRIED = 64_000;

export const isSiteAddress = (address: string): boolean => /^https?:\/\/[^\s/?#]\S*$/i.test(address);

/** The link may come out longer than `LONGEST_CARRIED`, and will then not open. */
export function carriedLink(
  site: string,
  { id, lab }: Pick<Scenario, 'id' | 'lab'>,
  yaml: string,
  embed = false,
): string {
  const page = site.replace(/[?#].*/s, '');
  return `${page}${embed ? '?embed' : ''}#/${lab ? 'lab' : 'play'}/${encodeURIComponent(id)}?v=1&s=${packScenario(yaml)}`;
}

export function packScenario(yaml: string): string {
  const deflated = strFromU8(deflateSync(strToU8(yaml), { level: 9 }), true);
  const body = btoa(deflated).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${checksumOf(body)}.${body}`;
}

/** `null` if it is damaged. Inflating stops one byte past the size limit, so that loading reports it as too large. */
export function unpackScenario(packed: string): Uint8Array | null {
  const [, sum, body = ''] = /^(\w+)\.([\w-]+)$/.exec(packed) ?? [];
  if (sum !== checksumOf(body)) return null;
  try {
    const deflated = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
    return inflateSync(deflated, { out: new Uint8Array(LIMITS.bytes + 1) });
  } catch {
    return null;
  }
}

const checksumOf = (body: string): string => hashOf(body).toString(36);
