import type { Plugin } from 'vite';

export function jsonSchema(): Plugin {
  return { name: 'turnlab:json-schema' };
}
