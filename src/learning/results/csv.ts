import Papa from 'papaparse';

export type Cell = string | number | null;

/** Excel takes a file without it for the system's own encoding, and garbles Chinese. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where a spreadsheet may start a cell: some locales split at semicolons, and take full-width signs too. */
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** An apostrophe makes a spreadsheet take what follows as text. */
const asText = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').replace(BEFORE_FORMULA, "$1'");

export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { quotes: (cell) => typeof cell === 'string' })}\r\n`;
}
