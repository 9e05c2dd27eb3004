"""SRD 5.1, corrected, as typed records.

>>> SRD.monsters["goblin"].armor_class, SRD.spells["fireball"].level
(15, 3)
"""

from lanthorn.rules.srd.catalog import Catalog

__all__ = ["ATTRIBUTION", "LICENSE", "SRD"]

SRD = Catalog()

LICENSE = "CC-BY-4.0"
ATTRIBUTION = (
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC '
    "and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the "
    "Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. Lanthorn corrects errors in its copy of that material."
)
