import { fileURLToPath } from 'node:url';

/** One edit to a library's published bundle. */
export interface Edit {
  why: string;
  /** A regular expression needs the `g` flag. */
  find: string | RegExp;
  replace: string;
  /** How often `find` must occur. The default is once. */
  times?: number;
}

export interface LibraryPatch {
  /** The package and the one version whose bundle the edits fit. */
  library: string;
  /** What the edits come to, as a sentence for the list of licences. */
  changes: string;
  /** How the bundle's path ends. */
  file: string;
  /** Our names that the bundle imports, by the file in `src/workspace` that exports them. */
  imports: Record<string, string>;
  edits: Edit[];
}

/** Throws unless every edit fits, so that an upgrade cannot silently drop one. */
export function patchLibrary(source: string, patch: LibraryPatch): string {
  let code = source;
  for (const { why, find, replace, times = 1 } of patch.edits) {
    const found = typeof find === 'string' ? code.split(find).length - 1 : (code.match(find)?.length ?? 0);
    if (found !== times) {
      throw new Error(
        `The patch for ${patch.library} no longer fits (${why}): expected ${String(find)} ${times} time(s), ` +
          `found ${found}. Install that version, or update the patch in build/.`,
      );
    }
    code = typeof find === 'string' ? code.split(find).join(replace) : code.replace(find, replace);
  }
  const imports = Object.entries(patch.imports).map(([file, names]) => {
    const path = fileURLToPath(new URL(`../src/workspace/${file}`, import.meta.url)).replaceAll('\\', '/');
    return `import {${names}} from ${JSON.stringify(path)};`;
  });
  return imports.join('') + code;
}

/** `localeCompare` follows the host's language. */
export function codePointOrder(times: number): Edit {
  return {
    why: 'sort in the C locale',
    find: /([\w$]+(?:\.\w+|\[\w+\])*)\.localeCompare\(/g,
    replace: 'compareText($1,',
    times,
  };
}
