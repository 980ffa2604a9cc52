"""Blender's entry to the tests: installs the add-on, and runs the test file named after `--`."""

import os
import sys
import unittest

import support

name, *chosen = sys.argv[sys.argv.index("--") + 1:]
support.install()
# The exporters narrate every step on standard output.
os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
result = unittest.main(f"test_{name}", argv=[name, "-v", *chosen], exit=False, warnings="ignore").result
if not result.wasSuccessful() or result.testsRun == 0:
    sys.exit(1)
