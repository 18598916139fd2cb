import { encode } from 'uqr';

/** Bytes in the largest QR code, at its lowest error correction. */
export const MOST_IN_QR = 2953;

/** Its rows of dark and light modules, with the quiet zone, or `null` if the link does not fit. */
export function qrOf(link: string): boolean[][] | null {
  return new TextEncoder().encode(link).length > MOST_IN_QR
    ? null
    : encode(link, { ecc: 'L', border: 4 }).data;
}

export function qrSvg(rows: readonly (readonly boolean[])[]): string {
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${rows.length} ${rows.length}" shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#fff"/><path d="${path}"/></svg>`;
}
