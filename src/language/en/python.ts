/** The download of Python. Sizes are in megabytes. */
export const python = {
  downloading: 'Downloading Python',
  arrived: (done: string, size: string): string => `${done} of ${size} MB`,
  started: (size: string): string =>
    `Downloading Python, ${size} MB. Commands that need it wait until it is here.`,
  waiting: 'Waiting for Python…',
  failed: 'Python could not be downloaded.',
  problems: {
    unreachable: 'The site did not answer. Check the connection.',
    missing: 'The site did not give the file. If trying again does not help, reload the page.',
    incomplete: 'The file did not arrive whole. Check the connection.',
    stalled: 'The download has stalled. Check the connection.',
  },
  kept: 'Your place is kept.',
  stopWaiting: 'Stop waiting',
  offline: {
    notSaved: 'Python still needs a network.',
    save: (size: string): string => `Save Python too (${size} MB)`,
    saved: 'Python is saved too.',
    refused: 'This browser has no room to save Python.',
  },
};
