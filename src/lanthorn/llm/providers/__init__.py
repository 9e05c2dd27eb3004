"""Talking to models over HTTP. One gateway serves every provider, and each provider has a module for what differs.

Importing a provider's SDK takes over a second, so `connect` imports only the one that is needed.
"""
