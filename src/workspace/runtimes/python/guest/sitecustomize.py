"""CPython imports this module as it starts."""

import sys
from importlib import import_module

at_start = set(sys.modules)
# First, since modules such as `pathlib` take copies of these numbers as they are imported.
numbers = import_module("_turnlab.error_numbers").install()
import_module("_turnlab.boot").boot(at_start, numbers)
