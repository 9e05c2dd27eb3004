"""The SRD's monsters as stat blocks that the engine can run."""

from lanthorn.rules.dnd5e.content.bestiary.stat_blocks import proficiency_at, stat_block

__all__ = ["proficiency_at", "stat_block"]
