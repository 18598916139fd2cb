import { readFileSync, writeFileSync } from 'node:fs';
import { total } from './total.js';

writeFileSync('report.txt', `Total ${total(readFileSync('sales.csv', 'utf8'))}\n`);
