#!/bin/bash
set -euo pipefail
npm test
