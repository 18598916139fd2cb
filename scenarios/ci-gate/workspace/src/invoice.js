import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const config = { ...read('config.json'), ...read('config.local.json') };

export function amountDue(net) {
  return `${Math.round(net * (1 + config.taxRate))} ${config.currency}`;
}
