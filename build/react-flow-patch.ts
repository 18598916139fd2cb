import type { LibraryPatch } from './library-patch.ts';

/** The diagram has no minimap, controls, background or resizer, but the bundler cannot tell that they are unused. */
export const REACT_FLOW_PATCH: LibraryPatch = {
  library: '@xyflow/react 13.1.0',
  changes:
    'its bundle is edited so that the components that we do not use can be left out. The edits are in build/react-flow-patch.ts of our source.',
  file: '/@xyflow/react/dist/index.js',
  imports: {},
  edits: [
    {
      why: 'naming a component for the debugger counts as using it',
      find: /[\w$]+\.displayName=`\w+`;/g,
      replace: ';',
      times: 11,
    },
    { why: 'and so does wrapping it in memo', find: '=gt(', replace: '=/*#__PURE__*/gt(', times: 15 },
  ],
};
