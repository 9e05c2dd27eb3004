"""Reading what is typed in the terminal as requests."""

from typing import Any

from lanthorn.cli.typed_moves import read_move
from lanthorn.errors import InvalidError
from lanthorn.operations.play.scene import Scene


def read_turn_line(line: str, scene: Scene) -> dict[str, Any]:
    """Give the body of the turn that a line asks for."""
    command, *_ = line.split()
    rest = line.removeprefix(command).strip()
    match command.casefold():
        case "/do":
            return {"move": read_move(rest, find_acting_hero(scene))}
        case "/say" | "/ask" | "/share" as meant:
            if not rest:
                raise InvalidError(f"{meant} needs something after it.")
            return {"input": rest, **({"share": True} if meant == "/share" else {"intent": meant.removeprefix("/")})}
    is_a_face = scene.question and scene.question.kind == "dice"
    if is_a_face or not line.isdigit():
        return {"input": line}
    numbered = {str(number): action.id for number, action in enumerate(scene.actions, 1)}
    if line not in numbered:
        raise InvalidError(f"There is no action {line}.")
    return {"action": numbered[line]}


def find_acting_hero(scene: Scene) -> str | None:
    """The hero who is being asked, or whose turn it is, or else the first."""
    heroes = [creature.id for creature in scene.creatures if creature.side == "party"]
    meant = scene.question.creature if scene.question else scene.fight.turn if scene.fight else None
    return meant if meant in heroes else next(iter(heroes), None)


def read_preference(words: list[str]) -> dict[str, Any]:
    """Give the preference that the words after /prefer set."""
    match words:
        case ["dice", "own" | "auto" as who]:
            return {"rolls_own_dice": who == "own"}
        case [offer, habit]:
            return {"habits": {offer: habit}}
    raise InvalidError("/prefer takes an offer and always, never or ask; or dice and own or auto.")
