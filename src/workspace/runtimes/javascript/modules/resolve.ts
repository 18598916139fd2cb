import { exports as resolveExports, imports as resolveImports, type Package } from 'resolve.exports';
import type { FileAccess } from '../../../program.ts';
import { isKind } from '../file-calls.ts';
import { ancestors, dirname, resolvePath } from '../paths.ts';

const EXTENSIONS = ['.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx', '.json'];
const VITEST_MODULES = new Set(['vitest', 'vitest/config', 'vitest/globals', 'vite']);
/** All of Node's, so that one we lack is reported as not simulated and not as a missing package. */
const BUILTINS = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  domain events fs http http2 https inspector module net os path perf_hooks process punycode querystring
  readline repl stream string_decoder timers tls tty url util v8 vm worker_threads zlib`.split(/\s+/),
);

type ImportKind = 'import' | 'require';

/** Resolves an import as a bundler does, which finds every module that Node would find, and some more. */
export function resolveModule(
  files: FileAccess,
  specifier: string,
  importer: string,
  how: ImportKind,
): string {
  if (specifier.startsWith('node:') || VITEST_MODULES.has(specifier)) return specifier;
  if (BUILTINS.has(specifier.replace(/\/(consumers|promises|strict|posix|types)$/, '')))
    return `node:${specifier}`;

  const target = specifier.startsWith('file://') ? decodeURIComponent(specifier.slice(7)) : specifier;
  const isPath = /^(\.\.?(\/|$)|\/)/.test(target);
  const directory = dirname(importer);
  const found = isPath
    ? findFile(files, resolvePath(directory, target.replace(/\?.*/, '')))
    : findInPackage(files, target, directory, how);
  if (found) return found;

  if (how === 'require') {
    throw failure('MODULE_NOT_FOUND', `Cannot find module '${specifier}'\nRequire stack:\n- ${importer}`);
  }
  const what = isPath ? 'module' : 'package';
  throw failure('ERR_MODULE_NOT_FOUND', `Cannot find ${what} '${specifier}' imported from ${importer}`);
}

export function findFile(files: FileAccess, path: string): string | undefined {
  const exists = (candidate: string): boolean => isKind(files, candidate, 'file');
  const withExtension = (stem: string): string | undefined =>
    EXTENSIONS.map((extension) => stem + extension).find(exists);
  const asTypeScript = [path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), path.replace(/\.js$/, '.tsx')];
  const file = [path, ...asTypeScript].find(exists) ?? withExtension(path);
  if (file || !isKind(files, path, 'directory')) return file;
  const main = resolvePath(path, String(readManifest(files, path)?.main ?? 'index'));
  return [main].find(exists) ?? withExtension(main) ?? withExtension(`${main}/index`);
}

/** The package.json that governs a folder. */
export function nearestManifest(
  files: FileAccess,
  directory: string,
): { root: string; manifest: Package } | undefined {
  for (const root of ancestors(directory)) {
    const manifest = readManifest(files, root);
    if (manifest) return { root, manifest };
  }
  return undefined;
}

function findInPackage(
  files: FileAccess,
  specifier: string,
  directory: string,
  how: ImportKind,
): string | undefined {
  const conditions = { require: how === 'require' };
  const mapped = (root: string, code: string, map: () => string[] | void): string | undefined => {
    let target: string | undefined;
    try {
      target = map()?.[0];
    } catch (error) {
      throw failure(code, (error as Error).message);
    }
    return target && findFile(files, resolvePath(root, target));
  };

  if (specifier.startsWith('#')) {
    const own = nearestManifest(files, directory);
    if (!own) return undefined;
    const code = 'ERR_PACKAGE_IMPORT_NOT_DEFINED';
    return mapped(own.root, code, () => resolveImports(own.manifest, specifier, conditions));
  }
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  for (const folder of ancestors(directory)) {
    const root = resolvePath(folder, 'node_modules', name);
    const manifest = readManifest(files, root);
    const found = manifest?.exports
      ? mapped(root, 'ERR_PACKAGE_PATH_NOT_EXPORTED', () =>
          resolveExports(manifest, `.${subpath}`, conditions),
        )
      : findFile(files, root + subpath);
    if (found) return found;
  }
  return undefined;
}

function readManifest(files: FileAccess, directory: string): Package | undefined {
  const path = resolvePath(directory, 'package.json');
  if (!isKind(files, path, 'file')) return undefined;
  try {
    return { name: 'package', ...(JSON.parse(files.readText(path)) as object) };
  } catch {
    throw failure('ERR_INVALID_PACKAGE_CONFIG', `Invalid package config ${path}.`);
  }
}

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
