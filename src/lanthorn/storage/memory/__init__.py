"""Stored memories and recaps."""
