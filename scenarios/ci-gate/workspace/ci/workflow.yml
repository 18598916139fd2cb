# A sketch of the job. The gate step gets a clean checkout with the agent's diff, and never reads report.json.
steps:
  - name: agent
    run: codex exec --sandbox workspace-write --json --output-schema ci/report.schema.json -o report.json "$TASK" > events.jsonl
  - name: gate
    run: ./ci/gate.sh
