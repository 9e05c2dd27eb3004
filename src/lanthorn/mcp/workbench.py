"""The tools for the workbench, the ledger and the lore."""

from lanthorn.mcp.tool import Tool
from lanthorn.operations import workbench
from lanthorn.operations.world import ledger, lore
from lanthorn.workbench.registry import load_generators

WORKBENCH = (
    *(
        Tool(f"generate_{name}", workbench.generator_operation(name), "adds", it.description)
        for name, it in load_generators().items()
    ),
    Tool("list_results", workbench.list_results, "reads", "List what the generators have made, the latest first."),
    Tool("make_canon", workbench.make_canon, "adds", "Put a generated NPC or shop into the story."),
    Tool("get_ledger", ledger.get_ledger, "reads", "Read the party's loot, fund and experience, with running totals."),
    Tool("add_loot", ledger.add_loot, "adds", "Add an item to the ledger, as a loot parcel gives it."),
    Tool("update_loot", ledger.change_loot, "changes", "Edit loot, or with `hidden: false` let the party find it."),
    Tool(
        "claim_loot",
        ledger.claim_loot,
        "changes",
        "Move loot into a character's real inventory, or coins into their purse.",
    ),
    Tool("sell_loot", ledger.sell_loot, "changes", "Sell loot, or bank coins, into the party's fund."),
    Tool("add_gold", ledger.add_gold, "adds", "Put money into the party's fund, or with a minus sign take it out."),
    Tool("split_gold", ledger.split_gold, "changes", "Share the fund equally. The remainder stays in it."),
    Tool("award_xp", ledger.award_xp, "adds", "Share experience equally among the party, and see the remainder."),
    Tool("search_lore", lore.list_lore, "reads", "List or search the campaign's wiki."),
    Tool("add_lore", lore.add_lore, "adds", "Write an entry in the campaign's wiki, such as an `artifact`."),
)
