"""Everything that is printed or written about a run."""
