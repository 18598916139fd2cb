"""CPython imports this module as it starts."""

import sys
from importlib import import_module

at_start = set(sys.modules)
import_module("_turnlab.boot").boot(at_start)
