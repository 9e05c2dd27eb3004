"""Expeditions: short adventures for any level, made from a seed and from whom the party already knows."""

from lanthorn.campaign.expeditions.npcs import ExpeditionParty, Promise
from lanthorn.campaign.expeditions.plot import make_expedition

__all__ = ["ExpeditionParty", "Promise", "make_expedition"]
