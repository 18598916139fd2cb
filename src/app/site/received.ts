/** The scenario that the address carries, if it carries one. Links to that scenario pass it on. */
let received: { id: string; packed: string } | null = null;

export function receive(id: string | null, packed: string | null): void {
  received = id === null || packed === null ? null : { id, packed };
}

export const packedFor = (id: string): string | null => (received?.id === id ? received.packed : null);

const CARRIED = /([?&])s=([^&]*)/;

export const packedIn = (link: string): string | null => CARRIED.exec(link)?.[2] ?? null;

/** A link's length without the scenario that it carries, which has a size limit of its own. */
export const lengthOfLink = (link: string): number => link.replace(CARRIED, '').length;
