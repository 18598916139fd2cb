#!/bin/bash
if grep -rn "from '\.\./" src/domain; then
  echo 'The domain must import from no other layer.'
  exit 1
fi
