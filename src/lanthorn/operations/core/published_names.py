"""The names that classes have in OpenAPI and in other JSON Schemas. Generated clients rely on them staying the same."""

import json
import re
from typing import Any

# A class that is not listed is published under its own name, and a step under its name without `Step`.
_PUBLISHED = {
    "AttackStep": "SpellAttack",
    "BattleMap": "Ground",
    "CheckStep": "Test",
    "DamageStep": "Harm",
    "DmEval": "Audition",
    "EdgeEffect": "Edge",
    "EdgeRule": "Lean",
    "EffectStep": "Impose",
    "EffectView": "Lasting",
    "EncounterLayout": "Layout",
    "EndpointQuery": "Endpoint",
    "FeatRule": "Feat",
    "FightView": "Fight",
    "GeneratedEncounter": "Encounter",
    "GeneratedShop": "Shop",
    "HealStep": "Mend",
    "HitChance": "Prospect",
    "IfStep": "Provided",
    "LedgerLine": "Line",
    "LevelUpValidity": "Verdict",
    "LootClaim": "Claim",
    "MemoryChange": "Revision",
    "MonsterDetail": "Monster",
    "MoveQuestion": "Question",
    "MoveResult": "Played",
    "OutcomeChance": "Chance",
    "PlaceToken": "Place",
    "RepeatUse": "Again",
    "ResolvedCheck": "Resolution",
    "RestRequest": "RestRequested",
    "RollStep": "Chance",
    "RulingStep": "Rule",
    "SceneEntry": "Listing",
    "SessionContext": "Context",
    "SpellRule": "Spell",
    "StartedCampaign": "Seeded",
    "StrikeStep": "Strikes",
    "TableLogEntry": "Happening",
    "TargetOption": "Mark",
    "TargetOptions": "Marks",
    "TempHpStep": "Bolster",
    "WorkbenchTool": "Tool",
}
# Two schemas of OpenAPI's answers have the title `Chance`, so their ids there are longer.
_OPENAPI_IDS = {
    "OutcomeChance": "lanthorn__operations__systems__Chance",
    "RollStep-Output": "lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output",
}
_CLASS_NAME = re.compile(rf'(?<=["/_\[])({"|".join(_PUBLISHED)}|[A-Z][a-z]+Step)(?=["_\]-]|Result")')


def with_published_names(schema: dict[str, Any]) -> dict[str, Any]:
    """Return a JSON Schema or an OpenAPI document with its titles, definitions and references renamed."""
    text = json.dumps(schema)
    for name, schema_id in _OPENAPI_IDS.items() if "openapi" in schema else ():
        text = text.replace(f'/{name}"', f'/{schema_id}"').replace(f'"{name}":', f'"{schema_id}":')
    return dict(json.loads(_CLASS_NAME.sub(lambda it: _PUBLISHED.get(it[0], it[0].removesuffix("Step")), text)))
