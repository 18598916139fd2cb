"""Runs a session, and each test in it."""
