"""Gathers the bonuses, advantage and disadvantage that apply to a roll, and rolls a d20 with them."""

from dataclasses import dataclass, field, replace

from lanthorn.rules.dice import GivenDice, Roll, roll
from lanthorn.rules.dnd5e.core.action_context import TriggerResult
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.conditions import end_effect
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import D20Test
from lanthorn.rules.dnd5e.sheets import Part, Parts, SourcedEffect, total
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.traits import Modifier
from lanthorn.rules.terms import DamageType


@dataclass(slots=True)
class D20Modifiers:
    """A roll's modifiers. `edges` has the reasons for advantage and the like, and `dice` the extra dice to add."""

    parts: list[Part] = field(default_factory=list)
    dice: list[tuple[str, str, DamageType | None]] = field(default_factory=list)
    edges: dict[str, tuple[str, ...]] = field(default_factory=dict)
    reroll: int = 0
    floor: int = 0
    instead: str | None = None
    """The dice that a house rule rolls in place of the d20."""
    scales: list[tuple[str, float]] = field(default_factory=list)
    used_up: list[tuple[str, ActiveEffect]] = field(default_factory=list)

    def gather(self, subject: str, at: GuardContext, prefix: str = "", values: Values | None = None) -> "D20Modifiers":
        """Add the bearer's modifiers for a kind of roll. `values` are those of the power in use, if there is one."""
        sheet = sheet_in(at.table, at.bearer)
        for borne, modifier in sheet.modifiers.get(subject, ()):
            if at.meets(modifier, borne):
                known = values if values and not borne.active else sheet.values_for(borne)
                self._take(modifier, borne, prefix + borne.name, known, at.bearer.id)
        return self

    def add_edge(self, edge: str, reason: str) -> None:
        """Add one reason for advantage, disadvantage or another edge."""
        if reason not in (reasons := self.edges.get(edge, ())):
            self.edges[edge] = (*reasons, reason)

    @property
    def net_edge(self) -> str | None:
        """Advantage, disadvantage or None. One source of either cancels any number of the other."""
        if ("advantage" in self.edges) == ("disadvantage" in self.edges):
            return None
        return "advantage" if "advantage" in self.edges else "disadvantage"

    @property
    def d20(self) -> str:
        """The dice notation for the d20 with these modifiers."""
        count, keep = {None: (1, ""), "advantage": (2, "kh1"), "disadvantage": (2, "kl1")}[self.net_edge]
        if self.instead:
            return f"{{{self.instead}, {self.instead}}}{keep}" if keep else self.instead
        reroll = f"ro<{self.reroll + 1}" if self.reroll else ""
        return f"{count}d20{reroll}{f'min{self.floor}' if self.floor else ''}{keep}"

    def spend(self, resolution: Resolution) -> None:
        """End the effects that were good for one roll."""
        for bearer, active in self.used_up:
            end_effect(resolution, bearer, active)

    def _take(self, modifier: Modifier, borne: SourcedEffect, reason: str, values: Values, bearer: str) -> None:
        if modifier.edge:
            self.add_edge(modifier.edge, reason)
        if added := evaluate(modifier.add, values):
            if isinstance(added, int) and not modifier.type:
                self.parts.append(Part(added, reason))
            else:
                self.dice.append((reason, str(added), modifier.type))
        if modifier.times != 1:
            self.scales.append((reason, modifier.times))
        self.reroll = max(self.reroll, modifier.reroll)
        if modifier.at_least is not None:
            self.floor = max(self.floor, evaluate_int(modifier.at_least, values))
        if modifier.once and borne.active:
            self.used_up.append((bearer, borne.active))


def roll_d20(
    resolution: Resolution, actor: str, label: str, bonus: Parts, against: int | None, d20: D20Modifiers
) -> D20Test:
    """Roll a d20 test: the d20 first, and then any dice that are added to it."""
    is_a_choice = d20.reroll and d20.net_edge and not d20.instead
    rolled = _reroll_one(resolution, actor, label, d20) if is_a_choice else resolution.roll(d20.d20, actor, label)
    parts = (*bonus, *d20.parts)
    for reason, dice, _ in d20.dice:
        parts += (Part(resolution.roll(dice, actor, reason).total, f"{reason} ({dice})"),)
    return D20Test(
        roll=rolled,
        modifiers=parts,
        total=rolled.total + total(parts),
        against=against,
        advantage=d20.edges.get("advantage", ()),
        disadvantage=d20.edges.get("disadvantage", ()),
    )


def _reroll_one(resolution: Resolution, actor: str, label: str, d20: D20Modifiers) -> Roll:
    """Roll two d20s and reroll only one of them, even when both are low."""
    faces = [die.face for die in resolution.roll(replace(d20, reroll=0).d20, actor, label).dice]
    if min(faces) > d20.reroll:
        return roll(d20.d20, GivenDice(faces))
    again = resolution.roll("1d20", actor, label).total
    if max(faces) > d20.reroll:
        return roll(d20.d20, GivenDice([*faces, again]))
    lucky, plain = (replace(d20, edges={}, reroll=reroll).d20 for reroll in (d20.reroll, 0))
    keep = "kh1" if d20.net_edge == "advantage" else "kl1"
    return roll(f"{{{lucky}, {plain}}}{keep}", GivenDice([min(faces), again, max(faces)]))


def add_trigger_bonuses(test: D20Test, result: TriggerResult) -> D20Test:
    """Return the d20 test with the bonuses that triggers have added."""
    if not result.parts:
        return test
    return replace(test, modifiers=(*test.modifiers, *result.parts), total=test.total + total(result.parts))
