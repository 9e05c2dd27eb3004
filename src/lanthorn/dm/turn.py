"""A turn being played: what it works with, and what it gathers on the way."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.table_talk import Intent
from lanthorn.commands.combat.fight_loop import npc_to_move, play_by_tactics
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import may_recall
from lanthorn.commands.offers import Offer, offers_for
from lanthorn.dm.memory.recall import Recall
from lanthorn.dm.model_calls import ModelCalls
from lanthorn.dm.rulebooks import Rulebooks
from lanthorn.dm.sentences import paragraphs_of
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.errors import LanthornError
from lanthorn.library.results import Lookup, RuleResult
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.settings import Mode
from lanthorn.storage.memory.memories import MemoryFilter
from lanthorn.storage.play.audit import Failure, MemoryOperation, ModelCall, ToolCall
from lanthorn.storage.play.turns import Dm, SourceRef, TurnRow

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder

Signal = Literal["status", "card", "scene", "text", "reset"]
Listener = Callable[[Signal, Any], None]
"""A callback for a turn's progress: its status or a countdown, a roll card, the state it will commit, or narration."""

# Enough for any real fight between two decisions of the player. Past it, they are offered `continue`.
_NPC_TURNS_AT_ONCE = 100


@dataclass(slots=True, kw_only=True)
class Turn:
    """One player's turn in progress. `input` is what they typed, or the label of the offer they `pressed`."""

    id: str
    draft: Draft
    input: str
    pressed: Offer | None = None
    heroes: list[Creature] = field(default_factory=list)
    """The heroes whose sheets are loaded. The first one acts."""
    sheet_id: str | None = None
    """Who acts, in a system that has simple sheets in place of heroes."""
    runs_the_game: bool
    """Whether the player may set scenes and clocks, as a game master or a solo player does."""
    recent: list[TurnRow]
    library: Rulebooks
    recall: Recall
    find_embedder: Callable[[], "Embedder | None"]
    """Gives the embedding model, once it has loaded."""
    listener: Listener
    mode: Mode
    find_model: Callable[["Turn"], ModelCalls | None]
    is_wanted: Callable[[], bool]
    """Whether the player's next action is already waiting."""

    recaps: Callable[[], Iterator[tuple[str, str]]]
    """The title and the players' recap of each earlier session that has one, the latest first."""
    context_tokens: int
    intent: Intent = "do"
    dm: Dm = "lanthorn"
    answers: tuple[int, ...] = ()
    """The numbers of the turns whose words, which were left for an AI client, are this turn's input."""
    watch: Stopwatch = field(default_factory=Stopwatch)
    narration: str = ""
    is_only_words: bool = False
    """Whether it only passed a player's words to a human game master or an AI client."""
    speaker: str | None = None
    """The name of whoever acts."""
    suggested: list[Offer] = field(default_factory=list)
    """What the player may have meant, the likeliest first, when the DM is asking before it acts."""
    was_understood: bool = True
    """False if the DM could only ask what was meant, or say that it cannot be done."""
    sources: dict[str, SourceRef] = field(default_factory=dict)
    tool_calls: list[ToolCall] = field(default_factory=list)
    memory_operations: list[MemoryOperation] = field(default_factory=list)
    notices: list[Failure] = field(default_factory=list)
    objections: list[str] = field(default_factory=list)
    """Why each narration that the check stopped could not stand."""
    _cards_shown: int = 0
    _calls: ModelCalls | None = None

    @property
    def actor(self) -> str | None:
        """The hero who acts outside a fight."""
        return self.heroes[0].id if self.heroes else None

    def public_texts(self) -> list[str]:
        """What the player has read or written lately, which can be no secret."""
        draft = self.draft
        past = (text for past in self.recent for text in (past.input, past.final_response or ""))
        return [draft.campaign.description, draft.state.game.opening or "", *past, self.input]

    def model(self) -> ModelCalls | None:
        """Return the model, if any. It is looked up only when needed, since that can mean waiting for it to load."""
        self._calls = self._calls or self.find_model(self)
        return self._calls

    @property
    def model_calls(self) -> list[ModelCall]:
        """Every request made to the model."""
        return self._calls.made if self._calls else []

    @property
    def model_ms(self) -> float:
        """The time spent waiting for the model, in its calls and between them."""
        return sum(call.duration_ms for call in self.model_calls) + (self._calls.waited_ms if self._calls else 0)

    def offers(self) -> list[Offer]:
        """What the player could do as things stand."""
        return offers_for(self.draft.state, self.actor)

    def take(self, offer: Offer) -> None:
        """Do what the player chose."""
        watch, told = Stopwatch(), len(self.draft.lines)
        offer.perform(self.draft)
        self.audit_tool("take_action", "player", {"action": offer.id}, self.happened_since(told), watch)

    def play_npc_turns(self) -> None:
        """Play NPC turns by the built-in tactics until the player must decide. None is played for a question."""
        for _ in range(0 if self.intent == "ask" else _NPC_TURNS_AT_ONCE):
            if (npc := npc_to_move(self.draft.table)) is None:
                return
            self.play_npc_turn(npc)

    def play_npc_turn(self, npc: Creature) -> None:
        """Let the built-in tactics play one turn."""
        watch, told = Stopwatch(), len(self.draft.lines)
        moves = [asdict(move) for move in play_by_tactics(self.draft)]
        self.audit_tool("npc_moves", "tactics", {"actor_id": npc.id, "moves": moves}, self.happened_since(told), watch)

    def happened_since(self, told: int) -> dict[str, Any]:
        """The draft's lines after the first `told`, as a tool's result."""
        return {"happened": [line.text for line in self.draft.lines[told:]]}

    def audit_tool(
        self,
        tool: str,
        chosen_by: Literal["player", "model", "tactics"],
        arguments: dict[str, Any],
        outcome: dict[str, Any] | LanthornError,
        watch: Stopwatch,
    ) -> None:
        """Record a tool call, and show the rolls that it made."""
        result, error = (None, Failure.of(outcome)) if isinstance(outcome, LanthornError) else (outcome, None)
        ms = watch.ms
        call = ToolCall(tool=tool, chosen_by=chosen_by, arguments=arguments, result=result, error=error, duration_ms=ms)
        self.tool_calls.append(call)
        self.show_cards()

    def show_cards(self) -> None:
        """Send the roll cards that the player has not seen yet."""
        for card in self.draft.cards[self._cards_shown :]:
            self.listener("card", card)
        self._cards_shown = len(self.draft.cards)

    def memory_filter(self, **narrowed: Any) -> MemoryFilter:
        """Give the filter for this turn's reading of memories. What it finds must still pass `may_recall`."""
        return MemoryFilter(secret=None if self.draft.is_private else False, **narrowed)

    def search_memory(self, query: str, limit: int, *, loosely: bool = False, **narrowed: Any) -> list[Memory]:
        """Recall what the narrator may know about a query."""
        wanted = self.memory_filter(**narrowed)
        recalled = self.recall.search(self.draft.campaign.id, query, wanted, limit, loosely=loosely)
        self.memory_operations.append(recalled.operation)
        if recalled.operation.error:
            self.notice(recalled.operation.error)
        return [memory for memory in recalled.memories if may_recall(self.draft, memory)]

    def look_up(self, query: str, limit: int) -> Lookup:
        """Search the rules of the game being played, and the attached books. A miss says where else to look."""
        found = self.library.lookup(query, limit)
        if found.results or self.library.has_srd:
            return found
        system = self.draft.system
        missed = f"{found.message} " if self.library.books else ""
        where = f" They can be read at {system.reference}." if system.reference else ""
        return replace(found, message=f"{missed}Lanthorn has no text of the rules of {system.name}.{where}")

    def add_source(self, rule: RuleResult, *, cited: bool) -> None:
        """Note a passage that this turn retrieved."""
        snippet_id = rule.citation.snippet_id
        self.sources[snippet_id] = SourceRef(
            snippet_id=snippet_id,
            title=rule.title,
            summary=rule.summary,
            source_title=rule.citation.source_title,
            page=rule.citation.page,
            content_hash=rule.citation.content_hash,
            cited=cited or (snippet_id in self.sources and self.sources[snippet_id].cited),
        )

    def cite_sources_named_in(self, narration: str) -> None:
        """Count as cited each retrieved passage whose title the narration has."""
        for snippet_id, source in self.sources.items():
            if source.title.casefold() in narration.casefold():
                self.sources[snippet_id] = source.model_copy(update={"cited": True})

    def notice(self, trouble: Failure) -> None:
        """Tell the player of something that went wrong without stopping the turn."""
        if trouble not in self.notices:
            self.notices.append(trouble)

    def tell(self, text: str) -> None:
        """Add to the narration, and send it."""
        if text:
            self.narration += text
            self.listener("text", text)

    def tell_paragraph(self, text: str) -> None:
        """Add to the narration, on a paragraph of its own."""
        self.tell(f"\n\n{text}" if self.narration and text else text)

    def tell_account(self, told: int = 0) -> None:
        """Add the draft's lines after the first `told` to the narration, as they are."""
        for paragraph in paragraphs_of(self.draft.lines[told:]):
            self.tell_paragraph(paragraph.text)

    def take_back(self) -> None:
        """Retract the narration sent so far."""
        if self.narration:
            self.narration = ""
            self.listener("reset", None)
