/** What the diagram says only to a screen reader. */
export const diagram = {
  node: 'state',
  edge: 'transition',
  transition: (from: string, to: string): string => `From “${from}” to “${to}”`,
  picture: 'The diagram is a picture, and cannot be edited. “The states in words” says the same as text.',
  attribution: 'React Flow, the library that draws this diagram',
};
