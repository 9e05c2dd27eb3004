"""A campaign in which everything that a tool can return is large, and a client that calls tools in this process."""

import json
from functools import cached_property

from lanthorn.campaign.world.ledger import Article
from lanthorn.commands.combat.encounters import NewEncounter
from lanthorn.commands.world.ledger import NewLoot
from lanthorn.mcp.catalog import TOOLS
from lanthorn.operations import workbench
from lanthorn.operations.campaigns import campaigns
from lanthorn.operations.characters import downtime, roster
from lanthorn.operations.combat import encounters
from lanthorn.operations.core import access
from lanthorn.operations.library import collections, local_files
from lanthorn.operations.play import turns
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.systems import game_systems, house_rules
from lanthorn.operations.world import ledger, lore
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.house_rules import Wording
from lanthorn.workbench.generators.shop import ShopBrief
from tests.mcp.clients import keyed, npc
from tests.mcp.installation import COIN, HOUSE_RULE, Table

CASTERS = ("wizard", "cleric", "druid", "bard", "sorcerer", "warlock")
HORDE = {"monsters": [{"monster": "ogre", "count": 20}, {"monster": "rat", "count": 20}], "party_surprised": True}


def prose(length):
    """Text of that length, in three scripts."""
    line = "The ferryman owes 12,450 gp to the eel guild. 渡し守は鰻組合に借金がある。Паромщик должен гильдии. 🐍 "
    return (line * (length // len(line) + 1))[:length].strip()


def as_text(result):
    """A result as the server sends it to a model."""
    return json.dumps(result, ensure_ascii=False, separators=(",", ":"))


def call(runtime, tool, /, **arguments):
    return TOOLS[tool].call(runtime, access.owner(runtime), arguments)


class CrowdedTable(Table):
    """Six casters of level 20, a fight with 40 foes, a long log, long lore, a big book and long lists of everything."""

    def __init__(self, installation, folder):
        super().__init__(installation)
        self.trust_mcp()
        run, campaign = self._run, self.campaign_id
        self.party = [run(roster.add_hero, campaign, roster.Recruit(class_id=it, level=20)).id for it in CASTERS]
        keepsakes = [{"name": f"Letter {number}", "description": prose(1_000)} for number in range(20)]
        run(downtime.grant, campaign, self.party[1], downtime.GrantRequest(story_items=keepsakes))
        for batch in range(3):
            self.record(*(npc(f"npc-{batch}-{n}", name=f"Eel {n}", summary=prose(600)) for n in range(20)))
        skills = [{"name": f"Skill {number}", "description": prose(300)} for number in range(100)]
        self.big_system = {**COIN, "description": prose(4_000), "skills": skills}
        self.big_system_id = run(game_systems.create_system, Definition(**self.big_system)).id
        for _ in range(5):
            self.propose(*self._long_events())
        for number in range(8):
            run(lore.add_lore, campaign, Article(title=f"Chronicle {number}", body=prose(20_000)))
            run(ledger.add_loot, campaign, NewLoot(name=f"Idol {number}", notes=prose(4_000)))
            run(house_rules.create_rule_override, campaign, Wording(**HOUSE_RULE | {"override": prose(2_000)}))
            run(
                collections.create_collection,
                collections.NewCollection(name=f"Shelf {number}", description=prose(2_000)),
            )
            run(
                campaigns.create_campaign,
                campaigns.NewCampaign(title="Old", description=prose(4_000), default_adapter_key="pbta"),
            )
            run(turns.take_turn, campaign, TurnRequest(input=f"/note {number} {prose(900)}", share=True))
            for _ in range(3):
                run(workbench.generator_operation("shop"), campaign, ShopBrief())
        self._attach_a_book(folder)

    def _long_events(self):
        return [npc(f"scribe-{number}", summary=prose(1_500)) for number in range(20)]

    def _attach_a_book(self, folder):
        book = folder / "River Law.md"
        book.write_text("".join(f"## Ferry toll {n}\n\n{prose(1_400)}\n\n" for n in range(60)), encoding="utf-8")
        item, _ = self._run(local_files.import_file, book)
        self._run(local_files.wait_until_read, item.id, lambda _: None)
        campaign = self._run(campaigns.get_campaign, self.campaign_id)
        runtime = self._installation.runtime
        local_files.attach(runtime, access.owner(runtime), campaign, [("media_item", item.id)], secret=False)

    def fight(self):
        if not self._run(encounters.get_table, self.campaign_id).fight:
            self.calm()
            self._run(encounters.start_encounter, self.campaign_id, NewEncounter(**HORDE))
        return {"campaign_id": self.campaign_id}

    def hero(self, **granted):
        if granted:
            return super().hero(**granted)
        return {"campaign_id": self.campaign_id, "character_id": self.party[0]}

    def applied_proposal(self):
        return self.propose(*self._long_events())

    def heavy_arguments(self, tool):
        """Arguments with which a tool gives the most that it can here."""
        campaign, session = {"campaign_id": self.campaign_id}, {"session_id": self.session_id}
        in_a_fight = {
            "get_encounter": self.fight,
            "list_choices": lambda: {"actor_id": self.party[0], **self.fight()},
            "move_npcs": lambda: keyed(**self.fight()),
            "make_move": lambda: keyed(move={"do": "heal", "target": self.party[0], "amount": 1}, **self.fight()),
            "set_preferences": lambda: keyed(actor_id=self.party[0], is_npc=False, **self.fight()),
        }
        if tool in in_a_fight:
            return in_a_fight[tool]()
        self.calm()
        return {
            "start_encounter": lambda: keyed(**HORDE, **campaign),
            "add_character": lambda: keyed(class_id="wizard", level=20, **campaign),
            "outfit_character": lambda: keyed(unequip=["quarterstaff"], **self.hero()),
            "take_rest": lambda: keyed(length="long", **campaign),
            "preview_level_up": lambda: self._young_wizard,
            "record_events": lambda: self.batch(*self._long_events()),
            "apply_proposal": lambda: self.review(self.propose(*self._long_events())),
            "reject_proposal": lambda: self.review(self.propose(*self._long_events())),
            "build_context": lambda: {"max_chars": 24_000, "query": "ferry toll", **session},
            "lookup_rules": lambda: {"query": "ferry toll", "limit": 8, **session},
            "search_rules": lambda: {"query": "spell", "limit": 8},
            "roll_dice": lambda: {"expression": "1000d1000"},
            "add_lore": lambda: keyed(title="Eels", body=prose(20_000), **campaign),
            "get_game_system": lambda: {"system_id": self.big_system_id},
            "create_game_system": lambda: keyed(**self.big_system),
            "update_game_system": lambda: keyed(name="Heads", system_id=self.big_system_id),
        }.get(tool, lambda: self.good_arguments(tool))()

    @cached_property
    def _young_wizard(self):
        hero = self._run(roster.add_hero, self.campaign_id, roster.Recruit(class_id="wizard", level=16))
        return {"campaign_id": self.campaign_id, "character_id": hero.id}

    def every_result(self):
        """Each tool's name, arguments and default result. The session is ended last."""
        for tool in sorted(TOOLS, key="start_session".__eq__):
            arguments = self.heavy_arguments(tool)
            yield tool, arguments, call(self._installation.runtime, tool, **arguments)
