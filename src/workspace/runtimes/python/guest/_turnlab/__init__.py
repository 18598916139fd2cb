"""What joins CPython to the workspace."""
