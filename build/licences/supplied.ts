/** Licence texts that no installed package holds, as their projects publish them. */
import { readFileSync } from 'node:fs';

export interface Licence {
  kind: string;
  text: string;
}

export const read = (name: string): string =>
  readFileSync(new URL(`./texts/${name}.txt`, import.meta.url), 'utf8').trim();

export const APACHE = read('apache-2.0');

export const mit = (copyright: string): Licence => ({ kind: 'MIT', text: `${copyright}\n\n${read('mit')}` });

const META = mit('Copyright (c) Meta Platforms, Inc. and affiliates.');
const LUKE_EDWARDS = mit('Copyright (c) Luke Edwards <luke@lukeed.com> (https://lukeed.com)');
const JAKE_LUER_2011 = mit('Copyright (c) 2011-2013 Jake Luer jake@alogicalparadox.com');
const JAKE_LUER_2013 = mit(
  'Copyright (c) 2013 Jake Luer <jake@alogicalparadox.com> (http://alogicalparadox.com)',
);

export const SUPPLIED: Readonly<Record<string, Licence>> = {
  '@babel/parser': mit('Copyright (C) 2012-2014 by various contributors (see AUTHORS)'),
  '@cfworker/json-schema': mit('Copyright (c) 2020 Jeremy Danyow'),
  '@polka/url': LUKE_EDWARDS,
  '@vscode/codicons': {
    kind: 'CC-BY-4.0',
    text: `The codicon font, https://github.com/microsoft/vscode-codicons\nCopyright (c) Microsoft Corporation.\n\n${read('cc-by-4.0')}`,
  },
  '@vscode/l10n': mit('Copyright (c) Microsoft Corporation.'),
  'check-error': JAKE_LUER_2013,
  'deep-eql': JAKE_LUER_2013,
  'diff-match-patch': { kind: 'Apache-2.0', text: 'Copyright 2018 The diff-match-patch Authors.' },
  'diff-sequences': META,
  emscripten: mit('Copyright (c) 2010-2014 Emscripten authors, see AUTHORS file.'),
  'error-stack-parser': mit('Copyright (c) 2017 Eric Wendelin and other contributors'),
  jest: META,
  'jest-extended': mit('Copyright (c) 2017-present Matt Phillips <matt@mattphillips.io> (mattphillips.io)'),
  loupe: JAKE_LUER_2011,
  musl: mit('Copyright © 2005-2020 Rich Felker, et al.'),
  'natural-compare': mit('Copyright (c) 2012-2015 Lauri Rooden <lauri@rooden.ee>'),
  neoqs: { kind: 'BSD-3-Clause', text: read('neoqs') },
  'partial-json': mit('Copyright (c) 2023 Promplate Dev Team'),
  pathval: JAKE_LUER_2011,
  QuickJS: mit('Copyright (c) 2017-2021 Fabrice Bellard\nCopyright (c) 2017-2021 Charlie Gordon'),
  'react-compiler-runtime': META,
  'react-is': META,
  'regenerator-runtime': mit('Copyright (c) 2014-present, Facebook, Inc.'),
  sirv: LUKE_EDWARDS,
  'sugar-high': mit('Copyright (c) 2024 Nikhil S'),
  'vscode-json-languageservice': { kind: 'MIT', text: read('vscode-json-languageservice') },
  'yaml-language-server': mit('Copyright (c) 2017 Red Hat Inc. and others.'),
};
