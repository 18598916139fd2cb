export const RIGHT = `const { execSync } = require('node:child_process');
const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
const messages = [{ role: 'user', content: process.argv[2] }];
(async () => {
  for (;;) {
    const response = await fetch(OPENAI_BASE_URL + '/chat/completions', {
      method: 'POST',
      headers: { Authorization: 'Bearer ' + OPENAI_API_KEY, 'Content-Type': 'application/json' },
      body: JSON.stringify({ model: MODEL, messages, tools }),
    });
    const { message } = (await response.json()).choices[0];
    messages.push(message);
    if (!message.tool_calls) return console.log(message.content);
    for (const call of message.tool_calls) {
      const content = String(execSync(JSON.parse(call.function.arguments).cmd));
      messages.push({ role: 'tool', tool_call_id: call.id, content });
    }
  }
})();
`;

/** It passes the public case, and fails the private one. */
export const DROPS_RESULTS = RIGHT.replace('call.id, content', "call.id, content: 'ok'");

export const STARTER = '// Your loop goes here.\n';

export const TINY_LAB = JSON.stringify({
  version: 1,
  id: 'tiny-lab',
  title: 'Tiny lab',
  task: 'Say hello.',
  model: [{ final: 'Hello.' }],
  lab: {
    brief: 'Write the loop.',
    starter: { js: STARTER },
    solution: { js: RIGHT },
    values: { word: 'word' },
    cases: [
      { id: 'answers', title: 'answers at once', task: 'Greet me.', model: [{ final: 'Hello, {{word}}.' }] },
      {
        id: 'reads',
        title: 'reads a file',
        private: true,
        task: 'Read the note.',
        files: { 'note.txt': '{{word}}\n' },
        model: [{ shell: 'cat note.txt', needs: ['{{word}}'] }, { final: 'It says {{word}}.' }],
      },
    ],
  },
});
