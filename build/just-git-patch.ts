import { codePointOrder, type LibraryPatch } from './library-patch.ts';

export const JUST_GIT_PATCH: LibraryPatch = {
  library: 'just-git 1.7.1',
  changes:
    'its bundle is edited to give the same bytes on every host, and to serve our diffs and logs. The edits are in build/just-git-patch.ts of our source.',
  file: '/just-git/dist/index.js',
  imports: {
    'shell/ambient.ts': 'Date,createSha1',
    'git/first-commit.ts': 'deflate',
    'git/library-work.ts': 'RegExp,countDiffStep,countWildcardStep',
    'files/bytes.ts': 'compareText',
  },
  edits: [
    {
      why: 'SHA-1 without Node or Web Crypto',
      find: /function Au\(\)\{.*?with Web Crypto\."\)\}/gs,
      replace: 'function Au(){return createSha1}',
    },
    {
      why: 'matching a pathspec or an ignore rule is counted work',
      find: 'function zi(e,t,n,r,o){',
      replace: 'function zi(e,t,n,r,o){countWildcardStep();',
    },
    { why: 'so is finding a diff', find: 'function Ct(e,t){', replace: 'function Ct(e,t){countDiffStep();' },
    {
      why: 'objects are the same bytes on every host',
      find: /async function Bu\(\)\{.*?inflateWithConsumed:vi\}\}/gs,
      replace: 'async function Bu(){return{deflateSync:deflate,inflateSync:Sc,inflateWithConsumed:vi}}',
    },
    {
      why: 'log shows only the changes to the paths that it was given',
      find: /async function Ha\(e,t,n,r\)(.*?s=)await Ue\(e,o,t\.tree\)/g,
      replace: 'async function Ha(e,t,n,r,paths)$1(await Ue(e,o,t.tree)).filter(p=>!paths||Ee(paths,p.path))',
    },
    { why: 'in each format', find: 'Ha(i,ae.commit,P)', replace: 'Ha(i,ae.commit,P,void 0,d)', times: 2 },
    {
      why: 'and beside a graph',
      find: /(return ow\(F,i,R,E,k,P,\$,H,y)(.*?async function ow\(e,t,n,r,o,s,i,a,c)(.*?Ha\(t,m\.commit,s,R)/gs,
      replace: '$1,d$2,paths$3,paths',
    },
    {
      why: "export git's choice of changed lines, on which our diffs are built",
      find: 'export{fi as Git,',
      replace: 'export{ha as markChangedLines,fi as Git,',
    },
    codePointOrder(4),
  ],
};
