import { LIBRARY_COMMANDS } from '../src/workspace/command-names.ts';
import { codePointOrder, type LibraryPatch } from './library-patch.ts';

/** These edits only add hooks to just-bash. The code that the hooks call is in `src/workspace/shell/`. */
export const JUST_BASH_PATCH: LibraryPatch = {
  library: 'just-bash 3.6.0',
  changes:
    'its browser bundle is edited to run our interpreter, count its work, read nothing from the host, leave out the commands that ours replace, and agree with bash in more cases. The edits are in build/just-bash-patch.ts of our source.',
  file: '/just-bash/dist/bundle/browser.js',
  imports: {
    // An import shadows the global of the same name throughout the bundle.
    'shell/ambient.ts': 'Buffer,Date,Intl,crypto,performance,seededRandom,zlib',
    'shell/library-work.ts': 'arithmeticOverspends,variableOverspends,regexOverspends,regexStepOverspends',
    'shell/arithmetic.ts': 'exactResult',
    'files/bytes.ts': 'compareText',
  },
  edits: [
    {
      why: 'export what a subclass of the interpreter needs',
      find: 'export{ch as Bash,',
      replace:
        'export const internals={Interpreter:ia,parse:or,isolate:th,ControlFlowError:mt,ExitError:ge,' +
        'ErrexitError:Qt,ReturnError:Mt,NounsetError:Yt,LimitError:C,linearRegex:(source,flags)=>(tm(),oe(source,flags))};export{ch as Bash,',
    },
    {
      why: 'run scripts with that subclass',
      find: 'await new ia(E,m).executeScript(x)',
      replace: 'await this.interpret(E,m,x)',
    },
    {
      why: 'our own commands need no guarded copy of their context, which costs more than most of them do',
      find: 'let y=Y3(m,t),',
      replace: 'let y=u.internalIsExtension?{context:m,revoke(){}}:Y3(m,t),',
    },
    {
      why: 'and the copy for a command that ours replaces is made only if ours calls it',
      find: /if\(g\)\{(let S=Object\.getOwnPropertyDescriptors\(m\);)(.*?b=A\.revoke),m\.origCommand=R=>\{/g,
      replace: 'if(g){m.origCommand=R=>{$1delete S.origCommand;$2;',
    },
    {
      why: 'compiling a pattern is counted work, and work can be stopped in the middle',
      find: 'function zx(e,t){',
      replace:
        'function stopIf(over){if(over)throw Object.assign(new C("stopped at a limit","commands"),{stderr:""})}' +
        'function zx(e,t){stopIf(regexOverspends(e));',
    },
    {
      why: 'so is matching it',
      find: 'step(t,n,r,s,i,o,l,a){',
      replace: 'step(t,n,r,s,i,o,l,a){stopIf(regexStepOverspends(t.size));',
    },
    {
      why: 'and expanding a variable',
      find: 'async function je(e,t,n=!0){',
      replace: 'async function je(e,t,n=!0){stopIf(variableOverspends(e.state.env.get(t)));',
    },
    {
      why: 'and reading an element of an array',
      find: 'function Qe(e,t,n){return _t(e,t)?.elements.get(String(n))}',
      replace:
        'function Qe(e,t,n){let v=_t(e,t)?.elements.get(String(n));return stopIf(variableOverspends(v)),v}',
    },
    {
      why: 'and arithmetic, whose variables may name each other many times over',
      find: 'async function ji(e,t,n,r){',
      replace: 'async function ji(e,t,n,r){stopIf(arithmeticOverspends());',
    },
    {
      why: 'an operator is exact, or says that it cannot be',
      find: /function (mO|z4)\(e,t,n\)\{/g,
      replace:
        'function $1(e,t,n){let r=exactResult(e,t,n,$1Rough(e,t,n));' +
        'if(r===null)throw new Ve("arithmetic beyond 2^53 is not simulated");return r}function $1Rough(e,t,n){',
      times: 2,
    },
    {
      why: 'a user cannot change the limits',
      find: /, increase executionLimits\.\w+/g,
      replace: '',
      times: 12,
    },
    {
      why: 'the flag L asks for the longest match, as POSIX does',
      find: 'function _x(e){let t=0;',
      replace: 'function _x(e){let t=e.includes("L")?Rr.LONGEST_MATCH:0;',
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
    {
      why: 'so does a redirection from a missing file',
      find: 'catch{if(!n)return{error:X("",`bash: ${t}: No such file or directory',
      replace: 'catch(s){if(!n)return{error:X("",`${e.complain(t,s)}',
    },
    {
      why: 'and one onto a folder',
      find: 'return`bash: ${n}: Is a directory',
      replace: 'return`${e.complain(n,"Is a directory")}',
    },
    {
      why: '${NAME:?message} names the variable, and ends the shell as an unset one does',
      find: /:`\$\{t\}: parameter null or not set`;throw new ge\(1,"",`bash: \$\{o\}\n`\)/g,
      replace: ':"parameter null or not set";throw Object.assign(new Yt(t),{stderr:e.complain(t,o)+"\\n"})',
    },
    {
      why: 'a function that exits still sends its output where it was redirected',
      find: 'E=N,S=Le;else throw N',
      replace:
        'E=N,S=Le;else throw N instanceof mt&&t.redirections.length&&await fp(this.ctx,N,t.redirections,b),N',
    },
    {
      why: 'redirected bytes are counted as bytes, or `cat 文 missing 2>/dev/null` would be stopped',
      find: 'S=M(y.stdout),E=M(y.stderr)',
      replace: 'S=y.stdoutKind==="bytes"||y.stdoutEncoding?y.stdout.length:M(y.stdout),E=M(y.stderr)',
    },
    {
      why: "in a here-document, $' starts no quotation",
      find: `if(m==="$"&&t[d+1]==="'"){`,
      replace: `if(!i&&m==="$"&&t[d+1]==="'"){`,
    },
    {
      why: 'read gives text, not bytes',
      find: '(S=S.slice(0,-1));let T=',
      replace: '(S=S.slice(0,-1));S=fe(S);let T=',
    },
    {
      why: 'a glob that ends in / matches only folders',
      find: 'async expandSimple(t){',
      replace:
        'async expandSimple(t){let n=await this.expandNames(t);if(!t.endsWith("/"))return n;let r=[];' +
        'for(let s of n)(await this.fs.stat(this.fs.resolvePath(this.cwd,s)).catch(()=>null))?.isDirectory' +
        '&&r.push(s.replace(/[/]?$/,"/"));return r}async expandNames(t){',
    },
    {
      why: 'a range in braces may be as long as the limit says',
      find: 'var Go=1e4,',
      replace: 'var Go=100001,',
    },
    {
      why: 'and a longer one is stopped, not silently cut',
      find: 'if(e.length>=n.maxResults)return!1;',
      replace: 'if(e.length>=n.maxResults)throw new C("brace expansion is too long","iterations");',
    },
    {
      why: 'python3 and the like are simply not found',
      find: 'if(!c)return V4(t)?',
      replace: 'if(!c)return false?',
    },
    {
      why: 'a refused <> says why',
      find: 'content:""}}}catch{return{error:X("",`bash: ${t}: No such file or directory',
      replace: 'content:""}}}catch(s){return{error:X("",`${e.complain(t,s)}',
    },
    { why: 'mapfile gives text, not bytes', find: 'be(e,a,i+y,f[y])', replace: 'be(e,a,i+y,fe(f[y]))' },
    {
      why: 'the elements of `local a=(…)` keep their expansions, which were lost by printing and reading them again',
      find: 's.push(e.parseWordFromString(h,!1,!1,!0))',
      replace:
        's.push({...d.some(m=>m.parts.some(x=>/^(Command|Parameter|Arithmetic|DoubleQuoted)/.test(x.type)))' +
        '?J.word([J.literal(`${f}=(`),...d.flatMap(m=>[...m.parts,J.literal(" ")]),J.literal(")")])' +
        ':e.parseWordFromString(h,!1,!1,!0),elements:d})',
    },
    {
      why: 'and are split and globbed, unless they have keys',
      find: 'p=!1,h=!0};for(let E of t.parts)',
      replace:
        'p=!1,h=!0};if(t.elements&&!NT(t.elements))for(let W of t.elements)for(let R of(await dr(e,W)).values)g(R);' +
        'else for(let E of t.parts)',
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
    {
      why: 'the commands that we never register need not be downloaded',
      find: new RegExp(
        String.raw`(\{name:"(?!(?:${LIBRARY_COMMANDS.join('|')})")[\w-]+"),load:async\(\)=>\(await Promise\.resolve\(\)\.then\(\(\)=>\([\w$]+\(\),[\w$]+\)\)\)\.\w+\}`,
        'g',
      ),
      replace: '$1}',
      times: 54,
    },
    {
      why: 'so the bundler is told that a module which nobody starts does nothing',
      find: '=F(()=>{"use strict"',
      replace: '=/*#__PURE__*/F(()=>{"use strict"',
      times: 164,
    },
    {
      why: 'and nor does the list of its exports',
      find: /var ([\w$]+)=\{\};ae\(\1,(\{[^{}]*\})\);/g,
      replace: 'var $1=/*#__PURE__*/(list=>(ae(list,$2),list))({});',
      times: 75,
    },
  ],
};
