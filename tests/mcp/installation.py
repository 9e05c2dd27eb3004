"""A data folder that a test shares with a real server, and acts on as its game master."""

import os
from dataclasses import replace
from functools import cached_property
from uuid import uuid4

from lanthorn.commands.combat.encounters import NewEncounter
from lanthorn.commands.world import ledger as ledger_commands
from lanthorn.operations import workbench
from lanthorn.operations.campaigns import campaigns, sessions
from lanthorn.operations.characters import downtime, roster
from lanthorn.operations.combat import encounters
from lanthorn.operations.core import access
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.systems import game_systems, house_rules
from lanthorn.operations.world import ledger, story
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.house_rules import Wording
from lanthorn.settings import Settings
from lanthorn.workbench.generators.npc import NpcBrief
from tests.mcp.clients import keyed, npc

COIN = {"name": "Coin", "core_mechanic": {"type": "d20", "formula": "1d2", "success_type": "meet_or_beat"}}
HOUSE_RULE = {"scope": "universe", "target": "Oaths", "original": "Words", "override": "They bind"}


class Installation:
    def __init__(self, home, cache):
        self.runtime = Runtime(Settings(home=home, cache=cache))
        self.environment = {
            "LANTHORN_HOME": str(home),
            "LANTHORN_CACHE": str(cache),
            "LANTHORN_MODEL": "none",
            "LANTHORN_RATE_LIMIT": "off",
            "HF_HUB_OFFLINE": "1",
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
        }

    def token(self, role="gm", **narrowed):
        return access.create_token(self.runtime, role, **narrowed)

    def revoke(self, token):
        access.revoke_token(self.runtime, token)

    def run(self, operation, *arguments):
        caller = replace(access.owner(self.runtime), idempotency_key=uuid4().hex)
        return operation(self.runtime, caller, *arguments)


class Table:
    """A new campaign, with a session open."""

    def __init__(self, installation):
        self._installation = installation
        self._run, self._library = installation.run, installation.runtime.library
        campaign = campaigns.NewCampaign(title="The Fens", default_adapter_key="dnd5e_srd")
        self.campaign_id = self._run(campaigns.create_campaign, campaign).id
        self.session_id = self._run(sessions.start_session, self.campaign_id, sessions.NewSession(title="One")).id

    @property
    def sequence(self):
        return self._run(sessions.get_session, self.session_id).last_event_sequence

    def batch(self, *events):
        """The arguments that record these events."""
        return keyed(session_id=self.session_id, expected_last_event_sequence=self.sequence, events=list(events))

    def review(self, proposal_id):
        """The arguments that apply or reject a proposal."""
        return keyed(session_id=self.session_id, proposal_id=proposal_id, expected_last_event_sequence=self.sequence)

    def record(self, *events, source="user"):
        request = story.NewEvents(expected_last_event_sequence=self.sequence, events=events, source_type=source)
        return self._run(story.record_events, self.session_id, request)

    def propose(self, *events):
        return self.record(*events, source="import").proposal.id

    def applied_proposal(self):
        """The id of one that every reader may see."""
        proposal_id = self.propose(npc())
        self._run(
            story.apply_proposal,
            self.session_id,
            proposal_id,
            story.Approval(expected_last_event_sequence=self.sequence),
        )
        return proposal_id

    def trust_mcp(self):
        version = self._run(campaigns.get_campaign, self.campaign_id).version
        change = campaigns.AuthorityChange(expected_version=version, mcp_auto_commit=True)
        self._run(campaigns.set_authority, self.campaign_id, change)

    def hero(self, **granted):
        """The arguments that name a new fighter in the party."""
        hero = self._run(roster.add_hero, self.campaign_id, roster.Recruit(class_id="fighter"))
        if granted:
            self._run(downtime.grant, self.campaign_id, hero.id, downtime.GrantRequest(**granted))
        return {"campaign_id": self.campaign_id, "character_id": hero.id}

    def someone(self):
        """The id of a hero in the party."""
        party = self._run(encounters.get_table, self.campaign_id).creatures
        return party[0].id if party else self.hero()["character_id"]

    def fight(self):
        """The arguments that name the campaign, with a fight on in which a surprised hero faces an ogre."""
        if not self._run(encounters.get_table, self.campaign_id).fight:
            self.someone()
            ogre = NewEncounter(monsters=[{"monster": "ogre"}], party_surprised=True, feet_apart=300)
            self._run(encounters.start_encounter, self.campaign_id, ogre)
        return {"campaign_id": self.campaign_id}

    def question(self):
        """The same, with a die to be typed in."""
        hero = self.someone()
        self._run(
            encounters.set_preferences,
            self.campaign_id,
            encounters.PreferencesRequest(actor_id=hero, rolls_own_dice=True),
        )
        check = encounters.MoveRequest(move={"do": "check", "actor": hero, "ability": "str"})
        self._run(encounters.make_move, self.campaign_id, check)
        return {"campaign_id": self.campaign_id}

    def calm(self):
        """End whatever an earlier tool's arguments set going."""
        table = self._run(encounters.get_table, self.campaign_id)
        if table.question:
            self._run(encounters.answer_question, self.campaign_id, encounters.AnswerRequest(cancel=True))
        if table.creatures:
            auto = encounters.PreferencesRequest(actor_id=self.someone(), rolls_own_dice=False)
            self._run(encounters.set_preferences, self.campaign_id, auto)
        if table.fight:
            self._run(
                encounters.make_move,
                self.campaign_id,
                encounters.MoveRequest(move={"do": "end_encounter", "winner": None}),
            )

    def system(self):
        return {"system_id": self._run(game_systems.create_system, Definition(**COIN)).id}

    def house_rule(self):
        """In a campaign of its own, which trusts MCP."""
        trusting = self._run(
            campaigns.create_campaign, campaigns.NewCampaign(title="Dust", default_adapter_key="pbta")
        ).id
        self._run(
            campaigns.set_authority, trusting, campaigns.AuthorityChange(expected_version=1, mcp_auto_commit=True)
        )
        return {
            "campaign_id": trusting,
            "override_id": self._run(house_rules.create_rule_override, trusting, Wording(**HOUSE_RULE)).id,
        }

    @cached_property
    def trusting(self):
        """The arguments that name another campaign, which trusts MCP and has a hero."""
        other = Table(self._installation)
        other.trust_mcp()
        other.hero()
        return {"campaign_id": other.campaign_id}

    def loot(self):
        comb = ledger_commands.NewLoot(name="Comb", est_value="3 gp")
        return {"loot_id": self._run(ledger.add_loot, self.trusting["campaign_id"], comb).id, **self.trusting}

    def claim(self):
        [hero] = self._run(encounters.get_table, self.trusting["campaign_id"]).creatures
        return {"character_id": hero.id, **self.loot()}

    def fund(self):
        self._run(ledger.add_gold, self.trusting["campaign_id"], ledger_commands.Deposit(amount="10"))
        return self.trusting

    def result(self):
        made = self._run(workbench.generator_operation("npc"), self.trusting["campaign_id"], NpcBrief())
        return {"result_id": made.id, **self.trusting}

    def good_arguments(self, tool):
        """Arguments with which a tool succeeds here."""
        self.calm()
        campaign, session = {"campaign_id": self.campaign_id}, {"session_id": self.session_id}
        return {
            "list_adapters": dict,
            "get_adapter": lambda: {"adapter_key": "dnd5e_srd"},
            "create_campaign": lambda: keyed(title="Another", default_adapter_key="dnd5e_srd"),
            "list_campaigns": dict,
            "get_campaign": campaign.copy,
            "start_session": lambda: keyed(title="Two", **campaign),
            "list_sessions": campaign.copy,
            "get_session": session.copy,
            "get_snapshot": session.copy,
            "build_context": session.copy,
            "list_events": session.copy,
            "record_events": lambda: self.batch(npc()),
            "list_memories": campaign.copy,
            "get_previously": campaign.copy,
            "make_recap": lambda: keyed(**session),
            "list_recaps": session.copy,
            "list_proposals": session.copy,
            "get_proposal": lambda: {"proposal_id": self.applied_proposal(), **session},
            "apply_proposal": lambda: self.review(self.propose(npc())),
            "reject_proposal": lambda: self.review(self.propose(npc())),
            "list_characters": campaign.copy,
            "get_character": self.hero,
            "add_character": lambda: keyed(class_id="wizard", **campaign),
            "preview_level_up": self.hero,
            "level_up": lambda: keyed(**self.hero(xp=300)),
            "take_rest": lambda: keyed(length="long", character_ids=[self.hero()["character_id"]], **campaign),
            "outfit_character": lambda: keyed(unequip=["shield"], **self.hero()),
            "trade": lambda: keyed(buy={"torch": 2}, **self.hero()),
            "grant": lambda: keyed(xp=50, **self.hero()),
            "start_encounter": lambda: self.someone() and keyed(monsters=[{"monster": "rat"}], **campaign),
            "get_encounter": self.fight,
            "list_choices": lambda: {"actor_id": "ogre-1", **self.fight()},
            "make_move": lambda: keyed(move={"do": "check", "actor": self.someone(), "ability": "str"}, **campaign),
            "answer_question": lambda: keyed(answer="12", **self.question()),
            "move_npcs": lambda: keyed(**self.fight()),
            "set_preferences": lambda: keyed(actor_id=self.someone(), is_npc=False, **campaign),
            "list_game_systems": dict,
            "get_game_system": lambda: {"system_id": "fate"},
            "create_game_system": lambda: keyed(**COIN),
            "update_game_system": lambda: keyed(name="Heads", **self.system()),
            "delete_game_system": lambda: keyed(**self.system()),
            "list_rule_overrides": campaign.copy,
            "create_rule_override": lambda: keyed(campaign_id=self.house_rule()["campaign_id"], **HOUSE_RULE),
            "update_rule_override": lambda: keyed(mark_used=True, **self.house_rule()),
            "delete_rule_override": lambda: keyed(**self.house_rule()),
            "get_sheets": campaign.copy,
            "ask_oracle": lambda: keyed(question="Is it raining?", **session),
            "generate_balance_encounter": lambda: keyed(monsters=[{"monster": "rat"}], fights=2, **self.trusting),
            "generate_encounter": lambda: keyed(theme="swamp", **campaign),
            "generate_loot_parcel": lambda: keyed(source="tomb", **campaign),
            "generate_npc": lambda: keyed(**campaign),
            "generate_shop": lambda: keyed(**campaign),
            "list_results": campaign.copy,
            "make_canon": lambda: keyed(**self.result()),
            "get_ledger": campaign.copy,
            "add_loot": lambda: keyed(name="Comb", **self.trusting),
            "update_loot": lambda: keyed(hidden=True, **self.loot()),
            "claim_loot": lambda: keyed(**self.claim()),
            "sell_loot": lambda: keyed(**self.loot()),
            "add_gold": lambda: keyed(amount="10", **self.trusting),
            "split_gold": lambda: keyed(**self.fund()),
            "award_xp": lambda: keyed(xp=10, **self.trusting),
            "search_lore": campaign.copy,
            "add_lore": lambda: keyed(title="Eels", **self.trusting),
            "roll_dice": lambda: {"expression": "2d6+3"},
            "make_check": lambda: keyed(check_label="Climb", modifier=2, target=12, **session),
            "search_rules": lambda: {"query": "Grappled"},
            "lookup_rules": lambda: {"query": "Grappled", **session},
            "list_library": dict,
            "get_session_rules_packs": session.copy,
            "set_session_rules_packs": lambda: keyed(
                expected_version=self._run(sessions.get_session, self.session_id).version, refs=[], **session
            ),
            "get_campaign_rules_packs": campaign.copy,
            "set_campaign_rules_packs": lambda: keyed(
                expected_version=self._run(campaigns.get_campaign, self.campaign_id).version, refs=[], **campaign
            ),
            "get_rule_passage": lambda: {
                "snippet_id": self._library.lookup("Grappled", 1).results[0].citation.snippet_id
            },
        }[tool]()
