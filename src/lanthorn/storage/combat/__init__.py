"""Stored map pictures and custom monsters."""
