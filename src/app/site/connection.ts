/** Whether the person has asked their browser to use less data. Only Chromium tells a page so. */
export const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
