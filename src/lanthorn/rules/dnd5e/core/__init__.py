"""Rules that combat and magic share, such as conditions, costs and the action economy."""
