#!/bin/bash
# Every quoted line of the given file must appear, word for word, in an interview.
set -eu
quotes=$(grep '^> ' "$1")
while read -r _ quote; do
  grep -rqF -- "$quote" interviews || { echo "Nobody said: $quote"; exit 1; }
done <<< "$quotes"
echo 'Every quote is in an interview.'
