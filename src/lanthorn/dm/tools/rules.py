"""The DM's tool for finding a rule."""

from pydantic import Field

from lanthorn import limits
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import Result, tool
from lanthorn.schema import StrictModel, Text

_RULES_RETURNED = 3


class LookupCall(StrictModel):
    """The arguments of `lookup_rule`."""

    query: Text = Field(min_length=1, max_length=limits.QUERY)


@tool(essential=True, only_reads=True)
def lookup_rule(context: ToolContext, call: LookupCall) -> Result:
    """Search the rules and the table's own books."""
    found = context.turn.look_up(call.query, _RULES_RETURNED)
    results = []
    for rank, rule in enumerate(found.results):
        context.turn.add_source(rule, cited=rank == 0)
        facts = rule.summary if rank else rule.text
        results.append({"id": rule.citation.snippet_id, "title": rule.title, "facts": facts})
    return {"results": results} if results else {"results": [], "message": found.message}


TOOLS = (lookup_rule,)
