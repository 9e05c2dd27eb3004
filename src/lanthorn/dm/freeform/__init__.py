"""`freeform`: a capable model runs the game through tools. Start at `loop.py`."""
