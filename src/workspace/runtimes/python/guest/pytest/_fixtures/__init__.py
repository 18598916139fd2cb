"""Fixtures: how they are declared and resolved, and the built-in ones."""
