"""Commands for fights."""
