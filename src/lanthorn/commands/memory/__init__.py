"""Commands that add and correct memories."""
