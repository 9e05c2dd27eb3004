"""Stored game systems."""
