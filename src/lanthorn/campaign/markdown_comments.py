"""Strips Obsidian and HTML comments from Markdown, since its author did not mean them to be read."""

import re

_CLOSERS = {"%%": "%%", "<!--": "-->"}
_CODE_OR_COMMENT = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:\n[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|\\[`<]"
    r"|(?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*\n)[\s\S]){1,1000}?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<opener>%%|<!--)",
    re.MULTILINE,
)
_END_OF_PARAGRAPH = re.compile(r"\n[ \t]*\n|\Z")


def without_comments(text: str) -> str:
    """Remove Obsidian's comments and HTML's from some Markdown. Code is left as it is.

    A comment that is never closed runs to the end of the note if it begins a line, and otherwise of its paragraph.

    >>> without_comments("The mayor%% is a vampire%% smiles. `a %% b`")
    'The mayor smiles. `a %% b`'
    """
    kept, position, unclosed = list[str](), 0, set[str]()
    while found := _CODE_OR_COMMENT.search(text, position):
        if not (opener := found["opener"]):
            kept.append(text[position : found.end()])
            position = found.end()
            continue
        kept.append(text[position : found.start()])
        if opener not in unclosed and (end := text.find(_CLOSERS[opener], found.end())) >= 0:
            position = end + len(_CLOSERS[opener])
            continue
        unclosed.add(opener)
        begins_a_line = not text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
        paragraph_end = None if begins_a_line else _END_OF_PARAGRAPH.search(text, found.end())
        position = paragraph_end.start() if paragraph_end else len(text)
    return "".join([*kept, text[position:]])
