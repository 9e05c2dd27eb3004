"""A campaign's house rules."""
