#!/bin/bash
# The package must carry the newest version in the changelog.
newest=$(head -1 CHANGELOG.md | cut -d' ' -f2)
grep -qF "\"$newest\"" package.json || { echo "package.json is not at $newest."; exit 1; }
echo "package.json is at $newest."
