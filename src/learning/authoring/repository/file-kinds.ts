/** What a file or a folder is, going by its name. */
import { fileNameOf } from '../../../core/paths.ts';
import { isNamedAsTest } from '../../../core/policy/test-files.ts';
import { isLitter, isMarkOfTools } from '../../../scenario/load/files/litter.ts';

const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('.', '\\.')})`;
const named = (names: string): RegExp => new RegExp(`^${oneOf(names)}$`);
const endingIn = (endings: string): RegExp => new RegExp(`\\.${oneOf(endings)}$`, 'i');

const TOOLS = named(`.hg .svn .jj node_modules bower_components .pnpm-store .venv .tox .nox site-packages
  __pycache__ __pypackages__ .pytest_cache .mypy_cache .ruff_cache .ipynb_checkpoints .gradle .terraform`);

const BINARY = endingIn(`png jpe?g gif webp avif bmp ico icns tiff? heic psd mp3 mp4 m4a wav ogg flac mov avi
  mkv webm woff2? ttf otf eot pdf docx? xlsx? pptx? zip gz tgz bz2 xz 7z rar tar jar whl exe dll so dylib class
  pyc wasm sqlite3? npy npz pkl parquet onnx safetensors`);

const LOCK_FILE = named(`package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock deno.lock
  poetry.lock uv.lock pdm.lock Pipfile.lock Cargo.lock go.sum Gemfile.lock composer.lock`);

const SOURCE = endingIn(`[cm]?[jt]sx? vue svelte py ipynb sh bash go rs java kt scala c h cc cpp hpp cs rb php
  swift dart exs? erl hs ml lua pl r jl zig sql`);

const MANIFEST = named(`package.json pyproject.toml setup.py setup.cfg requirements.txt Cargo.toml go.mod
  pom.xml build.gradle build.gradle.kts CMakeLists.txt Gemfile composer.json`);

const TEST_PLACE = /(?:^|\/)(?:tests?|specs?|__tests__)[/.]|(?:^|\/)test[-_]|[-_]test\.\w+$/;

/** Version control, installed packages and caches. */
export const isToolsName = (name: string): boolean =>
  TOOLS.test(name) || isLitter(name) || isMarkOfTools(name) || name.startsWith('._');

/** A virtual environment or a cache may have any name, and is known by what it holds. */
export const isToolsFolder = (name: string, inside: readonly string[]): boolean =>
  inside.some((each) => isMarkOfTools(each) || each === 'conda-meta') ||
  (/^v?env$/.test(name) && inside.some((each) => /^(?:bin|[Ll]ib|Scripts)$/.test(each)));

export const hasBinaryName = (path: string): boolean => BINARY.test(path);
export const isLockFile = (path: string): boolean => LOCK_FILE.test(fileNameOf(path));
export const isSource = (path: string): boolean => SOURCE.test(path);
export const isManifest = (path: string): boolean => MANIFEST.test(path);

/** A test, or the code that helps one. */
export const isTestCode = (path: string): boolean =>
  isSource(path) && (isNamedAsTest(path, true) || TEST_PLACE.test(path));
