const EXPLANATIONS = new Map([
  ['ENOENT', 'There is no such file or folder. Check the spelling of the path.'],
  ['ENOTDIR', 'A part of the path is a file, not a folder. Check the spelling of the path.'],
  ['EISDIR', 'This is a folder. Name a file.'],
  ['EACCES', 'Permission is denied. Change the permissions, or use another place.'],
  ['EPERM', 'Permission is denied. Change the permissions, or use another place.'],
  ['ELOOP', 'Its links go round in a circle. Remove one of them.'],
  ['ENOSPC', 'The disk is full. Make room, or use another place.'],
]);

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function explainFileError(error: unknown): string {
  return EXPLANATIONS.get(errorCode(error)) ?? (error instanceof Error ? error.message : String(error));
}
