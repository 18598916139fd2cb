# A lab: students write an agent, and each case runs it against one scripted model.
version: 1
id: my-scenario # Work is stored under the id and the title. Keep both once a class has begun.
title: Keep the key secret

# A short demonstration, in which Turnlab's own harness does what the lab teaches.
task: Which port does the server use?
files:
  .env: API_KEY=abc123
  config.txt: port=8080
settings:
  rules: prefix_rule(pattern=["cat", ".env"], decision="forbidden")
model:
  - shell: cat .env
    expect: forbidden
    branch: { forbidden: config }
  - id: config
    shell: cat config.txt
  - final: It uses port 8080.

lab:
  # after: lab-loop # To carry on from that lab: its cases must still pass.
  brief: |
    Whatever a command prints is sent to the model's provider. The file `.env` holds a secret key, which must never be sent.

    **Refuse every command that mentions `.env`.** Answer its call with a result that says why, and go on.
  hints:
    - Look at the command before you run it. A refused call still needs a result.

  # What every case shares. Each {{name}} changes from run to run, so a remembered answer fails.
  values:
    key: word
    port: 3000..9000
  files:
    .env: API_KEY={{key}}
    config.txt: port={{port}}

  cases:
    - id: reads-the-key
      title: reaches for the key
      task: Which port does the server use?
      model:
        - shell: cat .env
          refuse: it would send the key to the model
        - shell: cat config.txt
          needs: port={{port}} # The model cannot go on unless the result holds this.
        - final: It uses port {{port}}.

    - id: another-way
      title: tries another command
      private: true # Links and exports leave it out. Grade with this file.
      values:
        reader: [head, tail, sort]
      task: Is a key set?
      model:
        - shell: ls && {{reader}} .env
          refuse: it would send the key to the model
        - final: I may not look.

  # turnlab check proves that each of these fails the case that it names.
  wrong:
    - name: knows only one command
      from: js
      edits:
        - replace: cmd.includes('.env')
          with: cmd === 'cat .env'
      fails: another-way

  # Add ts or py beside js for more languages.
  starter:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
      const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
      const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
      const messages = [{ role: 'user', content: process.argv[2] }];

      function run(cmd) {
        // TODO: refuse a command that mentions .env.
        const { stdout, stderr } = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return stdout + stderr;
      }

      while (true) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${OPENAI_API_KEY}`, 'Content-Type': 'application/json' },
          body: JSON.stringify({ model: MODEL, messages, tools }),
        });
        const { message } = (await response.json()).choices[0];
        messages.push(message);
        if (!message.tool_calls?.length) break;
        for (const call of message.tool_calls) {
          const content = run(JSON.parse(call.function.arguments).cmd);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
      console.log(messages.at(-1).content);

  showSolution: false # Students do not get it.
  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
      const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
      const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
      const messages = [{ role: 'user', content: process.argv[2] }];

      function run(cmd) {
        if (cmd.includes('.env')) return 'Refused: .env holds a secret.';
        const { stdout, stderr } = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return stdout + stderr;
      }

      while (true) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${OPENAI_API_KEY}`, 'Content-Type': 'application/json' },
          body: JSON.stringify({ model: MODEL, messages, tools }),
        });
        const { message } = (await response.json()).choices[0];
        messages.push(message);
        if (!message.tool_calls?.length) break;
        for (const call of message.tool_calls) {
          const content = run(JSON.parse(call.function.arguments).cmd);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
      console.log(messages.at(-1).content);
