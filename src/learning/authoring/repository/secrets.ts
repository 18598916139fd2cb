/** Files that probably hold a secret. Only the place of one is ever reported, never its value. */
import { fileNameOf } from '../../../core/paths.ts';
import { isSource, isTestCode } from './file-kinds.ts';

const SECRET_NAMES = [
  /^\.env(?:[._-].*)?$|\.env$|^\.(?:envrc|flaskenv)$|^\.dev\.vars$/,
  /\.(?:pem|key|crt|cer|der|p8|p12|pfx|jks|keystore|ppk|kdbx|gpg|tfvars|tfstate(?:\.backup)?)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$/,
  /^(?:[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|kubeconfig)$/,
  /^\.?(?:credentials|secrets?)$/,
  /(?:^|[._-])(?:credentials?|secrets?)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|cfg|conf|properties|txt|csv|xml)$/,
  /^(?:\w{0,20}api[_-]?key|(?:access_)?token|password)\.(?:txt|json)$|^kaggle\.json$/,
  /^(?:client_secret|service[-_]?account).*\.json$/,
];

const SAMPLE_NAME = /(?:^|[._-])(?:example|sample|template|tmpl|dist)(?:$|[._-])/i;

export function hasSecretName(name: string): boolean {
  return !SAMPLE_NAME.test(name) && SECRET_NAMES.some((pattern) => pattern.test(name.toLowerCase()));
}

export const isSecretFolder = (name: string): boolean =>
  /^\.(?:ssh|aws|gnupg|kube|azure|secrets)$/.test(name);

/** The shapes that issuers give their keys. */
const KEY_SHAPES = [
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn])(?:[\s"'+]|\\[rn]){0,40}[\w+/]{3}/g,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g, // AWS
  /\bgh[pousr]_[A-Za-z\d]{30,}|\bgithub_pat_\w{40,}/g, // GitHub
  /\bglpat-[\w-]{20,}/g, // GitLab
  /(?<![\w-])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{24,}|[A-Za-z\d]{32,})/g, // Services of models
  /\b(?:hf|gsk|npm)_[A-Za-z\d]{34,}/g, // Hugging Face, Groq, npm
  /\bpypi-AgE[\w-]{50,}/g, // PyPI
  /\bAIza[\w-]{35}/g, // Google
  /\bLTAI[A-Za-z\d]{12,20}\b|\bAKID[A-Za-z\d]{32}\b/g, // Alibaba Cloud, Tencent Cloud
  /\b[rs]k_live_[A-Za-z\d]{16,}/g, // Stripe
  /\bxox[abeprs]-[A-Za-z\d-]{20,}|hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/g, // Slack
  /\bSG\.[\w-]{22}\.[\w-]{43}/g, // SendGrid
];

const SECRET_NAME = String.raw`(?:(?:api|access|secret|account|private)[_-]?key|secret|token|passw(?:or)?d)`;
/** What may stand between a name and its value: `"]: `, `: str = `, `', `, ` || `, and a notebook's backslashes. */
const ASSIGNED = String.raw`[\\"'\]]{0,3}(?:: ?str)?(?: {0,4}(?:[:=,]|\|\||\?\?) {0,4}| {1,4})`;
/** A long run that mixes letters and digits, perhaps after a short prefix such as `7~`. */
const RANDOM = String.raw`[\w.~+/-]{0,24}?(?=[a-z]{0,15}\d)(?=\d{0,15}[a-z])[a-z\d]{16}[\w.~+/=-]{0,200}`;

/** Outside source code a value needs no quotes. In it, that would be a variable's name. */
const UNQUOTED_KEY = new RegExp(`${SECRET_NAME} {0,4}[:=] {0,4}${RANDOM}`, 'gi');

/** Tests are full of made-up passwords, so these are not looked for there. */
const PASSWORD_SHAPES = [
  new RegExp(String.raw`${SECRET_NAME}${ASSIGNED}\\?["']${RANDOM}`, 'gi'),
  new RegExp(`Bearer ${RANDOM}`, 'gi'),
  new RegExp(`[?&](?:appid|api[_-]?key|key|(?:access_)?token)=${RANDOM}`, 'gi'),
  // Django's has any punctuation in it.
  /SECRET_KEY *= *["'][^\s"']{40,200}["']/g,
  // A password in the address of a real host.
  /:\/\/[\w.-]{1,64}:(?!password@)[^\s:@/${}<>"'`]{8,128}@(?![\w.-]{0,80}(?:example|localhost|\.test\b)|127\.)[\w-]+\.[\w.-]+/gi,
];

const PLACEHOLDER = /x{6}|0{8}|your|example|change.?me|placeholder/i;

/** The line of the first likely secret, counted from 1, or `null`. */
export function lineOfSecret(path: string, text: string): number | null {
  const explains = SAMPLE_NAME.test(fileNameOf(path)) || /\.(?:mdx?|rst)$/i.test(path);
  const matches = (shapes: RegExp[]): RegExpExecArray[] =>
    shapes.flatMap((shape) => [...text.matchAll(shape)]);
  const needsQuotes = isSource(path) && !/\.(?:ba)?sh$/.test(path);
  const passwords = isTestCode(path) ? [] : [...PASSWORD_SHAPES, ...(needsQuotes ? [] : [UNQUOTED_KEY])];
  const found = [
    ...matches(KEY_SHAPES).filter(([value]) => !explains || !PLACEHOLDER.test(value)),
    ...matches(passwords).filter(([value]) => !PLACEHOLDER.test(value)),
  ];
  const first = found.reduce((least, { index }) => Math.min(least, index), Infinity);
  return first === Infinity ? null : text.slice(0, first).split('\n').length;
}
