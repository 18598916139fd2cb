"""Turns requests into calls of a service, and errors into HTTP statuses."""
