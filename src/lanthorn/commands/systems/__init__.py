"""Commands for game systems other than fifth edition, and for house rules."""
