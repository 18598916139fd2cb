#!/bin/bash
set -eu
set -o pipefail

pytest -q --tb=short 2>&1 | tee test.log

if grep -rnE '^\s*(from|import) (shop\.|\.\.)(api|services|repositories)' shop/domain; then
  echo 'The domain must import from no other layer.'
  exit 1
fi
