"""A game system in few words, for a prompt."""

from typing import Any

from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.mechanic_parser import normalise_mechanic
from lanthorn.rules.systems.mechanics import OutcomeJudge

_MOST_NAMES = 40
_DESCRIPTION = 600


def system_digest(system: Definition) -> dict[str, Any]:
    """How its checks go, and the names that its tools take."""
    mechanic = system.core_mechanic
    digest = {
        "name": system.name,
        "description": system.description[:_DESCRIPTION],
        "check": f"{mechanic.formula}, {mechanic.success_type.replace('_', ' ')}",
        "success_threshold": mechanic.success_threshold,
        "outcomes_from_the_worst": [name for name, _ in OutcomeJudge.of(normalise_mechanic(mechanic), None).ladder],
        "attributes": [f"{it.name} ({it.min_value} to {it.max_value})" for it in system.attributes[:_MOST_NAMES]],
        "skills": [it.name for it in system.skills[:_MOST_NAMES]],
        "resources": [it.model_dump(include={"name", "recovers_on"}) for it in system.resources[:_MOST_NAMES]],
        "ladder": dict(system.ladder),
    }
    return {key: value for key, value in digest.items() if value or value == 0}
