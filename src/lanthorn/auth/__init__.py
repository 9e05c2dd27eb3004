"""Who is calling, and the scopes that say what they may do."""
