"""The command line, configuration files and conftest hooks."""
