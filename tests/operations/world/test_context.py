import pytest

from tests.support.story import KINDS, event, npc, ok, refusal

pytestmark = pytest.mark.integration


def test_the_context_has_each_section_and_the_party(demo, demo_story):
    demo_story.record(*(event(kind, "x", name=f"Of {section}") for kind, (section, _) in KINDS.items()))
    context = ok(demo_story.context())
    for section in ("scene", "actors", "npcs", "quests", "inventory", "clocks", "rulings", "notes"):
        assert f"Of {section}" in context["text"]
    assert demo.state.party[0].name in context["text"]
    assert (context["diagnostics"]["truncated"], context["diagnostics"]["citations"]) == (False, [])


def test_a_tight_context_cites_just_the_rules_that_it_holds(story):
    story.record(*(npc(f"n{number}", summary="Long. " * 30) for number in range(20)))
    context = ok(story.context(query="grappled", max_chars=1000))
    text, diagnostics = context["text"], context["diagnostics"]
    assert diagnostics["chars"] == len(text) <= 1000
    assert diagnostics["truncated"]
    assert len(diagnostics["citations"]) == diagnostics["sections"]["rules"]["included"] > 0
    assert all(f"[{citation['snippet_id']}]" in text for citation in diagnostics["citations"])


def test_secrets_are_left_out_unless_a_game_master_asks(story, client_for):
    story.record(npc(name="Lich", secret=True))
    plain = ok(story.context())
    assert (plain["text"], plain["diagnostics"]["sections"]["npcs"]["dropped"]) == ("", 0)
    assert "Lich" in ok(story.context(include_secrets=True))["text"]
    assert refusal(story.context(client_for("player"), include_secrets=True)) == (403, "missing_scope")


def test_the_bound_has_limits_of_its_own(story):
    assert [story.context(max_chars=most).status_code for most in (999, 1000, 24000, 24001)] == [422, 200, 200, 422]


def test_a_rule_is_titled_once(story):
    assert "] Grappled: A grappled creature" in ok(story.context(query="grappled"))["text"]
