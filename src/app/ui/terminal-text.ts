/** ECMA-48's escapes: a control sequence, a string such as a window's title, or a short one. */
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[ -/]*[0-~])/g;
const CLEARS_SCREEN = /\x1b(?:\[[23]J|\[H\x1b\[J|c)/;
const UNPRINTABLE = /[\0-\x08\v\f\x0e-\x1f\x7f]/g;

export const withoutEscapes = (output: string): string => output.replace(ESCAPE, '');

/** What a terminal would be left showing of this output, without colour, and whether it cleared the screen. */
export function terminalText(output: string): { text: string; clears: boolean } {
  const screens = output.split(CLEARS_SCREEN);
  const lines = withoutEscapes(screens.at(-1) ?? '')
    .replace(UNPRINTABLE, '')
    .split('\n');
  // A carriage return starts the line again, as a progress bar does.
  const text = lines.map((line) => line.split('\r').reduce((under, over) => over + under.slice(over.length)));
  return { text: text.join('\n'), clears: screens.length > 1 };
}
