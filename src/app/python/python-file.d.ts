/** Supplied by `build/python/plugin.ts`. */
declare module 'virtual:python-file' {
  const file: import('../../learning/python-file.ts').PythonFile;
  export default file;
}
