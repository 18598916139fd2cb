// Completion and hover help are computed here, off the page's thread.
import 'monaco-yaml/yaml.worker.js';
