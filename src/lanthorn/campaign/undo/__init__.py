"""Keeping the changes that were made after a turn, when that turn is undone."""
