"""Finds the tests, and decides which of them run and in what order."""
