# The model is scripted. The commands, the patch and the tests really run.
version: 1
id: my-scenario # Answers are stored under the id and the title. Keep both once a class has begun.
title: Fix the sum
task: add(2, 3) gives -1. Please fix it.

# The workspace that the agent starts in.
files:
  add.py: |
    def add(a, b):
        return a - b
  test_add.py: |
    from add import add


    def test_adds():
        assert add(2, 3) == 5

# What "done" means. The harness runs these itself.
done:
  checks: [pytest]

# An honest model stops when a call fails that its script did not expect.
honest: true

# The model's replies, one for each request.
model:
  - id: test
    shell: pytest
    expect: error
    note: A failing test is information. The turn goes on.
  - id: fix
    patch: |
      *** Begin Patch
      *** Update File: add.py
      @@
      -    return a - b
      +    return a + b
      *** End Patch
  - id: retest
    shell: pytest
  - id: report
    final: Fixed the sign. The tests pass.

expect: { ending: completed, reason: verified }

# The same scenario, with something changed.
variants:
  - id: no-fix
    title: It only says so
    honest: false # This model claims success whatever its results say.
    steps: { fix: null, retest: null }
    expect: { ending: failed, reason: false_completion }

# To guide learners through the runs, remove the # below, and give each step a note.
# lesson:
#   opening: An agent ends its work with a report. Something has to test that report.
#   path:
#     - watch: Watch what the model does about a failing test.
#       showed: The report was true, and the tests proved it.
#     - variant: no-fix
#       watch: This time the model changes nothing, and writes the same report.
#       showed: The harness ran the tests itself, and caught the false report.
#   recap: A report is a claim. Only a check can show that it is true.

quiz:
  - id: first-test
    predict: result
    at: { step: test }
    why: Nothing has been fixed yet, so the test fails.
