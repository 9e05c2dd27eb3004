"""Stored turns, with their leases, audit and cost."""
