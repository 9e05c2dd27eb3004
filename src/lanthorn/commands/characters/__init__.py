"""Commands for the heroes and what they own."""
