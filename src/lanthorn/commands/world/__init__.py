"""Commands for the story: its people, its time and the notes behind it."""
