"""Memories and recaps."""
