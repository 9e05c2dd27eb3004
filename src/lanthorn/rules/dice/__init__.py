"""Dice notation: read it, roll it on seeded or given faces, and work out its odds."""

from lanthorn.rules.dice.evaluator import Die
from lanthorn.rules.dice.parser import parse
from lanthorn.rules.dice.possible import can_total
from lanthorn.rules.dice.probabilities import EXPLOSION_DEPTH, Odds, odds
from lanthorn.rules.dice.rolls import Roll, critical, roll
from lanthorn.rules.dice.sources import Dice, GivenDice, SeededDice, shuffled
from lanthorn.rules.dice.syntax import Expression
from lanthorn.rules.dice.wording import asked_for

__all__ = [
    "EXPLOSION_DEPTH",
    "Dice",
    "Die",
    "Expression",
    "GivenDice",
    "Odds",
    "Roll",
    "SeededDice",
    "asked_for",
    "can_total",
    "critical",
    "odds",
    "parse",
    "roll",
    "shuffled",
]
