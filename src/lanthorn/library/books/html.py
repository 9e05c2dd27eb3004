"""HTML, as loosely as it is really written, without the parts of a page that are not its text."""

import codecs
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from lanthorn.errors import UnreadableError
from lanthorn.library.books.dehyphenation import unwrap
from lanthorn.library.books.layout_cues import could_be_heading
from lanthorn.library.books.manuscript import (
    Block,
    Heading,
    Manuscript,
    check_text,
    opening_title,
    paragraphs_of,
    table_blocks,
)

_CHARSET = re.compile(rb"""<(?:meta|\?xml)[^>]{0,200}?(?:charset|encoding) *= *["']?([\w-]+)""", re.IGNORECASE)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BOLD_LEVEL = 7
_DEEPEST = 200

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_UNREAD = {"script", "style", "nav", "noscript", "template", "svg", "iframe", "button", "select", "textarea", "title"}
_UNREAD_ROLES = {"navigation", "banner", "contentinfo", "search"}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("figcaption", "figure", "footer", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary"),
    *("table", "td", "th", "tr", "ul"),
}
_BOLD = {"b", "strong", "dt", "summary"}
_INLINE = {"a", "abbr", "big", "cite", "code", "del", "em", "font", "i", "kbd", "mark", "q", "s", "small", "span", "u"}
_KNOWN = {*_VOID, *_UNREAD, *_BLOCKS, *_BOLD, *_INLINE, "sub", "sup", "tbody", "tfoot", "thead", "html", "head"}
# A start tag ends an open element of these kinds, unless one of the second kinds was opened since.
_IMPLIED_ENDS = {
    "p": ({"p"}, _BLOCKS),
    "li": ({"li"}, {"ol", "ul"}),
    "tr": ({"tr"}, {"table"}),
    **dict.fromkeys(("td", "th"), ({"td", "th"}, {"table"})),
    **dict.fromkeys(("dd", "dt"), ({"dd", "dt"}, {"dl"})),
    **dict.fromkeys(_HEADINGS, ({"p", *_HEADINGS}, _BLOCKS)),
}


def declared_encoding(path: Path) -> str | None:
    """The encoding that the page names, unless it is one that pages claim wrongly and their bytes show anyway."""
    with path.open("rb") as file:
        declared = _CHARSET.search(file.read(8192))
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "ascii"
        is_like_ascii = b"<a>".decode(name, errors="replace") == "<a>"
    except (LookupError, ValueError):
        return None
    return (
        name
        if is_like_ascii and not name.startswith(("ascii", "utf", "unicode", "raw")) and name != "iso8859-1"
        else None
    )


def read(markup: str, *, is_web_page: bool = True) -> Manuscript:
    """The manuscript of some HTML. Outside a web page, an unknown tag is a word in angle brackets."""
    page = _Page(keeps_unknown_tags=not is_web_page)
    try:
        page.feed(markup)
        page.close()
    except (AssertionError, ValueError) as error:  # How the parser fails on a broken declaration or reference.
        raise UnreadableError("The file's HTML is damaged. Open it in a browser and save it again.") from error
    return Manuscript(page.blocks, " ".join(page.title.split()) or opening_title(page.blocks))


@dataclass(slots=True)
class _Element:
    tag: str
    is_unread: bool = False
    is_bold: bool = False
    is_preformatted: bool = False
    level: int | None = None
    next_number: int = 1
    columns: int = 1
    rows: list[list[list[Block]]] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    """Where its text goes, which it shares with its parent unless it is a cell."""


class _Page(HTMLParser):
    def __init__(self, *, keeps_unknown_tags: bool) -> None:
        super().__init__()
        self.title = ""
        self.blocks: list[Block] = []
        self._keeps_unknown_tags = keeps_unknown_tags
        self._open = [_Element("", blocks=self.blocks)]
        self._lines: list[list[str]] = [[]]
        self._marker = ""
        self._is_all_bold = True
        self._characters = self._paragraphs = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._keeps_unknown_tags and tag not in _KNOWN:
            self.handle_data(self.get_starttag_text() or "")
            return
        if tag in _IMPLIED_ENDS:
            self._end(*_IMPLIED_ENDS[tag])
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag == "br":
            self._lines.append([])
        if tag not in _VOID and (len(self._open) < _DEEPEST or tag in ("script", "style")):
            self._open.append(self._element(tag, {name: value or "" for name, value in attrs}))

    def handle_endtag(self, tag: str) -> None:
        self._end(set(_HEADINGS) if tag in _HEADINGS else {tag}, set() if tag == "table" else {"table"})

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.tag == "title" and not self._open[-2].is_unread:
            self.title = self.title or data
        if element.is_unread:
            return
        first, *others = data.split("\n") if element.is_preformatted else [data]
        self._lines[-1].append(first)
        self._lines += [[line] for line in others]
        self._is_all_bold &= element.is_bold or not data.strip()
        self._characters += len(data)
        check_text(self._characters, self._paragraphs)

    def close(self) -> None:
        super().close()
        self._end_from(1)
        self._end_paragraph()

    def _element(self, tag: str, attributes: dict[str, str]) -> _Element:
        parent = self._open[-1]
        element = _Element(
            tag,
            is_unread=parent.is_unread or self._is_unread(tag, attributes),
            is_bold=parent.is_bold or tag in _BOLD,
            is_preformatted=parent.is_preformatted or tag == "pre",
            level=_HEADINGS.get(tag, None if tag in _BLOCKS else parent.level),
            next_number=_number(attributes.get("start")),
            columns=min(_number(attributes.get("colspan")), 20),
            blocks=parent.blocks,
        )
        if tag == "li" and not element.is_unread:
            self._marker = f"{parent.next_number}. " if parent.tag == "ol" else "- "
            parent.next_number += 1
        elif tag in ("tr", "td", "th") and (table := self._innermost("table")):
            if tag == "tr" or not table.rows:
                table.rows.append([])
            if tag != "tr":
                element.blocks = []
                table.rows[-1] += [element.blocks, *([] for _ in range(element.columns - 1))]
        return element

    def _is_unread(self, tag: str, attributes: dict[str, str]) -> bool:
        return (
            tag in _UNREAD
            or "hidden" in attributes
            or attributes.get("role") in _UNREAD_ROLES
            or "display:none" in attributes.get("style", "").replace(" ", "")
            or "headerlink" in attributes.get("class", "")
            or (tag == "footer" and not any(map(self._innermost, ("article", "main", "section", "blockquote"))))
        )

    def _innermost(self, tag: str) -> _Element | None:
        return next((element for element in reversed(self._open) if element.tag == tag), None)

    def _end(self, tags: set[str], bounds: set[str]) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag in tags:
                self._end_from(depth)
                return
            if self._open[depth].tag in bounds:
                return

    def _end_from(self, depth: int) -> None:
        while len(self._open) > depth:
            if self._open[-1].tag in _BLOCKS:
                self._end_paragraph()
            element = self._open.pop()
            if element.tag == "li":
                self._marker = ""
            element.blocks += table_blocks(element.rows)

    def _end_paragraph(self) -> None:
        element = self._open[-1]
        lines = [unwrap("".join(line).split("\n")) for line in self._lines]
        text = "\n".join(filter(None, lines))
        if text:
            is_bold_line = self._is_all_bold and not self._marker and "\n" not in text and could_be_heading(text)
            level = element.level or (_BOLD_LEVEL if is_bold_line and not self._innermost("table") else None)
            element.blocks += [Heading(text, level)] if level else paragraphs_of(self._marker + text)
            self._marker = ""
            self._paragraphs += 1
        self._lines, self._is_all_bold = [[]], True


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 6 else 1
