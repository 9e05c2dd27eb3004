"""The tools for game systems and house rules."""

from lanthorn.mcp.tool import Tool
from lanthorn.operations.play import checks
from lanthorn.operations.systems import game_systems, house_rules, simple_sheets

SYSTEMS = (
    Tool(
        "list_game_systems",
        game_systems.list_systems,
        "reads",
        "List the definitions of the built-in game systems and your own. list_adapters is the shorter list.",
    ),
    Tool(
        "get_game_system",
        game_systems.get_system,
        "reads",
        "Read one game system's mechanic, attributes and resources.",
    ),
    Tool(
        "create_game_system",
        game_systems.create_system,
        "adds",
        'Define a game system, with a `core_mechanic` such as {"type": "percentile", "formula": "1d100", '
        '"success_type": "roll_under"}. Its `adapter_key` can then start a campaign.',
    ),
    Tool(
        "update_game_system",
        game_systems.change_system,
        "changes",
        "Edit a system of your own. Each part given replaces that part whole. Campaigns keep the copy that they have.",
    ),
    Tool(
        "delete_game_system",
        game_systems.delete_system,
        "changes",
        "Delete a system of your own. Campaigns that use it play on with their copies.",
    ),
    Tool(
        "list_rule_overrides",
        house_rules.list_rules,
        "reads",
        "List a campaign's house rules. The engine applies those with an `effect`; follow the others yourself.",
    ),
    Tool(
        "create_rule_override",
        house_rules.create_rule,
        "adds",
        'Make a house rule for one use, the scene, the story or the universe. With an `effect`, such as {"kind": '
        '"check_bonus", "value": 2}, the dice obey it. It needs `mcp_auto_commit`.',
    ),
    Tool(
        "update_rule_override",
        house_rules.change_rule,
        "changes",
        "Edit a house rule, set `active`, or count one use with `mark_used`. It needs `mcp_auto_commit`.",
    ),
    Tool(
        "delete_rule_override",
        house_rules.delete_rule,
        "changes",
        "Delete a house rule. The rolls that it touched stand. It needs `mcp_auto_commit`.",
    ),
    Tool(
        "get_sheets",
        simple_sheets.get_system_in_play,
        "reads",
        "Outside fifth edition, read the campaign's system and its simple sheets, with every modifier and resource. "
        "A sheet is an actor.upserted event in the shape of the adapter's `actor_schema`.",
    ),
    Tool(
        "ask_oracle",
        checks.ask_oracle,
        "adds",
        "Have the campaign's dice answer a yes-or-no question. The `outcome` runs from no_and to yes_and.",
    ),
)
