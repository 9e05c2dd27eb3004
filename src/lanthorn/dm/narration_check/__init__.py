"""The check that holds a narration to what the engine decided.

It goes by English words and not by meaning. Wherever a sentence has an innocent reading, the check lets it through.
"""

from lanthorn.dm.narration_check.check import NarrationCheck, narration_check_for
from lanthorn.dm.narration_check.dropping import drop_sentences
from lanthorn.dm.narration_check.offence import Offence
from lanthorn.dm.narration_check.reader import Reader
from lanthorn.dm.narration_check.spoilers import lifted_run

__all__ = ["NarrationCheck", "Offence", "Reader", "drop_sentences", "lifted_run", "narration_check_for"]
