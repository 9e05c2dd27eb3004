"""Stored campaigns, and their export and import."""
