import { codePointOrder, type LibraryPatch } from './library-patch.ts';

/** The edits only open seams. What goes through them is in `src/workspace/shell/`. */
export const JUST_BASH_PATCH: LibraryPatch = {
  library: 'just-bash 3.6.0',
  file: '/just-bash/dist/bundle/browser.js',
  imports: {
    // An import shadows the global of the same name throughout the bundle.
    'shell/ambient.ts': 'Date,Intl,crypto,performance,seededRandom,zlib',
    'files/bytes.ts': 'compareText',
  },
  edits: [
    {
      why: 'export what a subclass of the interpreter needs',
      find: 'export{ch as Bash,',
      replace:
        'export const internals={Interpreter:ia,parse:or,isolate:th,ControlFlowError:mt,ExitError:ge,' +
        'ErrexitError:Qt,ReturnError:Mt,NounsetError:Yt,LimitError:C};export{ch as Bash,',
    },
    {
      why: 'run scripts with that subclass',
      find: 'await new ia(E,m).executeScript(x)',
      replace: 'await this.interpret(E,m,x)',
    },
    {
      why: 'a refused redirection fails one command, and says why',
      find: 'if(!s)throw l;return{error:X("",`bash: ${t}: cannot open redirect target',
      replace: 'return{error:X("",`${e.complain(t,l)}',
    },
    {
      why: 'messages keep their paths, which are all virtual',
      find: 'function qe(e){return mb(e,!1,!1)}',
      replace: 'function qe(e){return e}',
    },
    { why: 'seeded randomness', find: 'Math.random()', replace: 'seededRandom()', times: 3 },
    {
      why: 'digests without Web Crypto',
      find: 'globalThis.crypto.subtle.digest',
      replace: 'crypto.subtle.digest',
    },
    codePointOrder(12),
    {
      why: 'no Node modules',
      find: 'import{gunzipSync as O9}from"node:zlib";',
      replace: 'const O9=zlib.gunzipSync;',
    },
    {
      why: 'no Node modules',
      find: 'import{constants as zf,gunzipSync as Tk,gzipSync as $k}from"node:zlib";',
      replace: 'const{constants:zf,gunzipSync:Tk,gzipSync:$k}=zlib;',
    },
    {
      why: 'html-to-markdown is not offered, and needs a DOM',
      find: 'import ok from"turndown";',
      replace: 'let ok;',
    },
  ],
};
