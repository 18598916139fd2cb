/**
 * Starting CPython and importing what most programs use takes about a second. So it is done once, and each
 * command starts from a copy of the memory, by calling `main` again: CPython then takes its new arguments
 * without starting anew. `guest/_turnlab/boot.py` and `launch.py` are the other half.
 */
import { START_OF_TIME } from '../../../clock.ts';
import { toText } from '../../../files/bytes.ts';
import { Journal } from '../journal.ts';
import { libraryFiles } from '../system/disk.ts';
import { importsOf } from '../system/imports.ts';
import { System } from '../system/system.ts';
import { openBundle, type Bundle } from './bundle.ts';
import { Interpreter } from './interpreter.ts';
import { setDeepestCCall, setErrorClasses, setErrorNumbers } from './layout.ts';
import type { Pointer } from './memory.ts';

export interface Image extends Bundle {
  memory: Uint8Array;
  stackTop: Pointer;
  /** C's list of variables, with room for `MOST_VARIABLES`. */
  environment: Pointer;
  /** C's name of the time zone. */
  zoneName: Pointer;
  /** The buffer of `sys.stdout`. */
  stdout: Pointer;
}

/** What `boot.py` tells us when it is done. */
interface Ready {
  errorNumbers: number[];
  errorClasses: Pointer;
  stdout: Pointer;
}

export const EXECUTABLE = '/usr/bin/python3';
export const MOST_VARIABLES = 4096;

const BOOT_VARIABLES = ['PYTHONHOME=/usr', 'PYTHONHASHSEED=0', 'LANG=C.UTF-8'];
const BOOT_TICKS = 2 ** 31 - 1;
/** The build's own stack has 64 KiB, and overflows into its data. */
const STACK_BYTES = 2 * 2 ** 20;
/** Room for a usual command, which then needs no more memory and leaves its instance fit for the next. */
const SPARE_BYTES = 4 * 2 ** 20;
/** Python's calls through C also use the host's stack. Each counts two or more, and takes 3 kB in Node 20. */
const DEEPEST_C_CALL = 520;

let loading: Promise<Image> | undefined;

export function loadImage(): Promise<Image> {
  loading ??= openBundle()
    .then(boot)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

async function boot(bundle: Bundle): Promise<Image> {
  const python = await Interpreter.create(bundle.code);
  const { memory } = python;
  const journal = new Journal();
  const places = { environment: 0, zoneName: 0 };
  const pause = new Error('CPython is ready.');
  let complaints = '';
  let ready: Ready | undefined;

  python.ticks = BOOT_TICKS;
  const system = new System(python, {
    journal,
    files: libraryFiles(bundle.library),
    library: bundle.library,
    cwd: '/',
    env: {},
    input: new Uint8Array(),
    now: () => START_OF_TIME,
    sleep: () => true,
    random: () => 0,
    print: (_stream, bytes) => void (complaints += toText(bytes)),
  });
  python.imports = {
    ...importsOf(system, { ready: (told: Ready) => void (ready = told) }),
    environ_sizes_get(count: Pointer, bytes: Pointer) {
      memory.setWords(count, MOST_VARIABLES);
      memory.setWords(bytes, 1);
    },
    environ_get(list: Pointer) {
      places.environment = list;
      memory.setWords(list, ...python.allocateTexts(BOOT_VARIABLES));
    },
    _tzset_js(_offset: Pointer, _hasSummer: Pointer, name: Pointer, summerName: Pointer) {
      places.zoneName = name;
      for (const each of [name, summerName]) memory.setText(each, 'UTC');
    },
    // The last thing that `main` does before it runs a script is to ask whether it is a link. No Python
    // code is running then, so the C stack can be dropped.
    __syscall_readlinkat() {
      if (ready) throw pause;
      return -1;
    },
  };

  setErrorNumbers(memory, [...Array(256).keys()]);
  python.startLibrary();
  const stackTop = (python.allocate(STACK_BYTES) + STACK_BYTES) & ~15;
  try {
    python.main([EXECUTABLE, '/boot'], stackTop);
  } catch (error) {
    if (error !== pause || !ready) throw new Error(`Python did not start. ${complaints}`, { cause: error });
    setErrorNumbers(memory, ready.errorNumbers);
    setErrorClasses(memory, ready.errorClasses);
    setDeepestCCall(memory, DEEPEST_C_CALL);
    python.growTo(python.allocate(1) + SPARE_BYTES);
    return { ...bundle, ...places, stackTop, stdout: ready.stdout, memory: memory.bytes.slice() };
  }
  throw new Error(`Python did not start. ${complaints}`);
}

let spare: Interpreter | undefined;

/** An interpreter as it was when the image was taken. Nothing is left of any program that it ran before. */
export async function interpreterFrom(image: Image): Promise<Interpreter> {
  const used = spare;
  spare = undefined;
  const python = used ?? (await Interpreter.create(image.code));
  python.become(image.memory);
  return python;
}

/** Keeps a finished instance, unless its memory has grown: memory cannot shrink. */
export function recycle(python: Interpreter, image: Image): void {
  python.imports = {};
  if (python.memory.bytes.length === image.memory.length) spare = python;
}
