#!/bin/bash
# Stops at the first failure, also inside a pipe.
set -euo pipefail
npm test 2>&1 | tee gate.log
./scripts/lint.sh
