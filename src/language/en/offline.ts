/** What the foot of the course page says of the offline copy. */
export const offline = {
  saved: {
    course: 'The course now works without a network.',
    tools: 'The course, the studio and the class page now work without a network.',
  },
  toolsNotSaved: {
    onOpening: 'The studio and the class page still need one. Open either, and both will be saved.',
    onUpdate:
      'The studio and the class page still need one. To save them, open either, then update the copy here.',
  },
  notSaved: {
    waiting: 'A copy for offline use will be saved once the network is quiet.',
    held: 'Your browser is saving data, so no copy is saved for offline use.',
    saving: 'Saving a copy for offline use…',
    failed:
      'The copy for offline use could not be saved. Check the connection, and that there is free space.',
  },
  notUpdated: 'Your browser is saving data, so the copy is not kept up to date.',
  updating: 'Updating the copy…',
  saveNow: 'Save it now',
  saveAnyway: 'Save it anyway',
  updateNow: 'Update it now',
};
