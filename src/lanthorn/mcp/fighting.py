"""The tools with which an MCP client runs a fight."""

from lanthorn.mcp.tool import Tool
from lanthorn.operations.combat import encounters, previews

FIGHTING = (
    Tool(
        "start_encounter",
        encounters.start_encounter,
        "adds",
        'Start a fight between the party and `monsters`, such as [{"monster": "goblin", "count": 2}]. The engine '
        "places everyone unless told where, and rolls initiative. With `reinforces` they join the fight that is on.",
    ),
    Tool(
        "get_encounter",
        encounters.get_table,
        "reads",
        "Read who is in play, whose turn it is, any `question` that must be answered first, and in `npc_options` "
        "what the NPC whose turn it is could do.",
    ),
    Tool(
        "list_choices",
        previews.list_choices,
        "reads",
        "List one creature's attacks, features and spells, each with its legal targets or why it cannot be used now.",
    ),
    Tool(
        "make_move",
        encounters.make_move,
        "changes",
        'Put one move to the referee, in or out of a fight, such as {"do": "attack", "actor": "jory", "attack": '
        '"longsword", "target": "goblin-1"}. It decides every hit and number: narrate only what is in `happened`. A '
        "hero's turn goes on until `end_turn`. For something improvised, send a `check` with its `dc` and `cost`. "
        "`damage`, `heal`, `condition`, `correct` and `end_encounter` need `mcp_auto_commit`.",
    ),
    Tool(
        "answer_question",
        encounters.answer_question,
        "changes",
        "Answer the `question` that has stopped a move, as its player decides: yes, no, one of its `options`, or the "
        "faces of their dice. The move then goes on.",
    ),
    Tool(
        "move_npcs",
        encounters.move_npcs,
        "changes",
        "Play all the NPC turns that come next, in order, all or none. Take each from `npc_options`. With no `moves` "
        "and `play_rest`, the built-in tactics play them.",
    ),
    Tool(
        "set_preferences",
        encounters.set_preferences,
        "changes",
        "Set whether a hero always or never takes an offer such as `shield`, whether their player types in their own "
        "dice, and whether the tactics play them as a companion.",
    ),
)
