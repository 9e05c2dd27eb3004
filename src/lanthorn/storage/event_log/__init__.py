"""The append-only log of events, and the states that are folded from it."""
