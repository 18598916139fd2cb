import { repository } from '../../../language/en/repository.ts';
import { translated } from '../../../language/registry.ts';

export type RepositoryWords = typeof repository;

export const repositoryWords = translated(
  repository,
  import.meta.glob('../../../language/*/repository.ts', { eager: true, import: 'repository' }),
);
