// Monaco computes its diffs here, off the page's thread.
import 'monaco-editor/editor/editor.worker.js';
