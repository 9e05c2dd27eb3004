"""Spellcasting, other powers, and the triggers and reactions that they set off."""
