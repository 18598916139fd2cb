import { codePointOrder, type LibraryPatch } from './library-patch.ts';

export const JUST_GIT_PATCH: LibraryPatch = {
  library: 'just-git 1.7.1',
  file: '/just-git/dist/index.js',
  imports: {
    'shell/ambient.ts': 'Date,createSha1',
    'git/first-commit.ts': 'deflate',
    'files/bytes.ts': 'compareText',
  },
  edits: [
    {
      why: 'SHA-1 without Node or Web Crypto',
      find: /function Au\(\)\{.*?with Web Crypto\."\)\}/gs,
      replace: 'function Au(){return createSha1}',
    },
    {
      why: 'objects are the same bytes on every host',
      find: /async function Bu\(\)\{.*?inflateWithConsumed:vi\}\}/gs,
      replace: 'async function Bu(){return{deflateSync:deflate,inflateSync:Sc,inflateWithConsumed:vi}}',
    },
    codePointOrder(4),
  ],
};
