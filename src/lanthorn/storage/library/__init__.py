"""Stored books, collections and rules packs."""
