"""The NPC generator: a name, a look, a manner, a want and a secret."""

from pydantic import BaseModel

from lanthorn import limits
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.rules.srd.prose import upper_first
from lanthorn.schema import Text, Title
from lanthorn.workbench.generator import AskModel, Generator, GeneratorContext, ModelAssistedInput
from lanthorn.workbench.random_tables import Pronoun, genre_of, load_word_tables, pick_person
from lanthorn.workbench.replies import text_in


class NpcBrief(ModelAssistedInput):
    """Who is wanted."""

    role: Title | None = None
    """Such as `innkeeper`. The default is any trade."""
    game_system: Title | None = None


class Npc(BaseModel, frozen=True):
    """`flavor` is what anyone can see."""

    name: Title
    pronoun: Pronoun
    role: Title
    flavor: Text
    manner: Text
    wants: Text
    secret: Text


def make(bench: GeneratorContext, brief: NpcBrief) -> Npc:
    """Generate an NPC from the random tables."""
    (name, pronoun), words = pick_person(bench), load_word_tables()
    role = brief.role or bench.pick(genre_of(bench, brief.game_system)[0].trades)
    first = bench.pick(words.looks)
    second = bench.pick([look for look in words.looks if look != first])
    return Npc(
        name=name,
        pronoun=pronoun,
        role=role,
        flavor=f"{upper_first(role)}, with {first} and {second}.",
        manner=f"{upper_first(bench.pick(words.manners))}.",
        wants=bench.pick(words.wants),
        secret=f"{upper_first(bench.pick(words.secrets))}.",
    )


def embellish(bench: GeneratorContext, _brief: NpcBrief, npc: Npc, ask: AskModel) -> Npc:
    """Have the model fit the NPC to the campaign. What it leaves out stays as it was."""
    reply = ask("fitting", {"campaign": bench.campaign, "draft": npc.model_dump()})
    told = {key: text_in(reply, key) for key in ("flavor", "manner", "wants", "secret")}
    told["name"] = text_in(reply, "name", length=limits.TITLE)
    return npc.model_copy(update={key: text for key, text in told.items() if text})


def canon(npc: Npc, npc_id: str) -> list[StoryEvent]:
    """Return the events that add the NPC to the campaign. What they hide goes in a separate secret note."""
    shown = {"name": npc.name, "pronoun": npc.pronoun, "summary": npc.flavor, "manner": npc.manner}
    hidden = {"text": f"{npc.name}'s secret: {npc.secret} Wants: {npc.wants}", "secret": True, "npc_id": npc_id}
    return [
        StoryEvent("npc.upserted", {"npc_id": npc_id, **shown}),
        StoryEvent("note.added", {"note_id": f"{npc_id}-secret", **hidden}),
    ]


GENERATOR = Generator(
    description="Make an NPC with a look, a manner, a want and a secret.",
    brief=NpcBrief,
    output=Npc,
    make=make,
    names=lambda npc: (npc.name, npc.flavor),
    embellish=embellish,
    canon=canon,
)
