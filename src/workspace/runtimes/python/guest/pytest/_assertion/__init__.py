"""Rewrites assert statements and explains the ones that fail."""
