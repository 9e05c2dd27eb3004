"""Lists the field names and fixed words of everything that is stored. Run it to write `stored_fields.txt` again:

python -m tests.campaign.events.stored_fields
"""

from pathlib import Path

from pydantic import TypeAdapter

from lanthorn.campaign.events.codec import EVENT_CLASSES
from lanthorn.campaign.state import Game
from lanthorn.campaign.world.story import STORY_KINDS

FILE = Path(__file__).with_suffix(".txt")


def name_sets(schema):
    """The names of each object's fields, and the words of each enum, at any depth."""
    if isinstance(schema, dict):
        if names := schema.get("properties") or schema.get("enum") or ("const" in schema and [schema["const"]]):
            yield frozenset(map(str, names))
        fields = schema.get("properties", {}).values()
        for inner in (*fields, *(value for key, value in schema.items() if key not in ("properties", "default"))):
            yield from name_sets(inner)
    elif isinstance(schema, list):
        for inner in schema:
            yield from name_sets(inner)


def stored_now():
    """The sets of names under each type of event and its version, and under the checkpoint of the state."""
    classes = {f"{name}@{it.version}": it for name, it in sorted(EVENT_CLASSES.items()) if name not in STORY_KINDS}
    schemas = {key: TypeAdapter(it).json_schema() for key, it in (classes | {"checkpoint": Game}).items()}
    return {key: set(name_sets(schema)) for key, schema in schemas.items()}


def stored_before():
    """The pairs of a type and a set of names that the file lists."""
    for line in FILE.read_text(encoding="utf-8").splitlines():
        holders, _, names = line.partition(": ")
        yield from ((holder, frozenset(names.split(", ")) - {""}) for holder in holders.split())


if __name__ == "__main__":
    holders = {}
    for holder, sets in stored_now().items():
        for names in sets or {frozenset()}:
            holders.setdefault(", ".join(sorted(names)), []).append(holder)
    lines = sorted(f"{' '.join(each)}: {names}\n" for names, each in holders.items())
    FILE.write_text("".join(lines), encoding="utf-8")
