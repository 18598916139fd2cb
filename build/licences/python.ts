/** The notices for CPython. What it holds was read from its built-in modules and the strings of its WebAssembly. */
import { vendored } from '../python/compile.ts';
import { mit, read, SUPPLIED, type Licence } from './supplied.ts';

/** A build that is made from this file holds Python. */
export const CPYTHON_WASM = vendored('python.wasm');

const CHANGES = [
  'its WebAssembly is edited to count its steps, to export its function table, to use the error numbers of Linux and to parse less deeply.',
  'Its standard library lacks some modules, and is recompiled without column numbers.',
  'As it starts, some of its functions and modules are replaced with ours, so that it runs on a simulated machine.',
  'The edits are in build/wasm-patches.ts, build/python/ and src/workspace/runtimes/python/ of our source.',
].join(' ');

const INSIDE: Readonly<Record<string, Licence | undefined>> = {
  BLAKE2: { kind: 'CC0-1.0', text: read('blake2') },
  bzip2: { kind: 'bzip2-1.0.6', text: read('bzip2') },
  emscripten: SUPPLIED.emscripten,
  expat: mit(
    'Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\nCopyright (c) 2001-2022 Expat maintainers',
  ),
  'Global Unbounded Sequences': { kind: 'BSD-2-Clause', text: read('global-unbounded-sequences') },
  'HACL*': mit(
    'Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\nCopyright (c) 2022-2023 HACL* Contributors',
  ),
  libmpdec: { kind: 'BSD-2-Clause', text: read('libmpdec') },
  mimalloc: mit('Copyright (c) 2018-2023 Microsoft Research, Daan Leijen'),
  musl: SUPPLIED.musl,
  'Smaller works': { kind: 'see below', text: read('cpython-incorporated') },
  'The Unicode Character Database': { kind: 'Unicode-3.0', text: read('unicode') },
  tomli: mit('Copyright (c) 2021 Taneli Hukkinen'),
  uvloop: mit('Copyright (c) 2015-2021 MagicStack Inc.  http://magic.io'),
  zlib: { kind: 'Zlib', text: read('zlib') },
};

export function pythonNotices(): string[] {
  const inside = Object.entries(INSIDE).map(([name, licence]) => {
    if (!licence) throw new Error(`${name} is inside CPython, but has no licence text.`);
    return `${name} (${licence.kind}), inside CPython\n\n${licence.text}`;
  });
  return [
    `CPython 3.13.2 (PSF-2.0)\nChanged by Turnlab's authors: ${CHANGES}\n\n${read('cpython')}`,
    ...inside,
  ];
}
