"""Slash commands, such as `/roll` and `/rule`, which need no model."""
