"""`python -m pytest`."""

from . import console_main

raise SystemExit(console_main())
