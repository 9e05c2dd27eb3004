"""HTML, as loosely as it is really written, without the parts of a page that are not its text."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from lanthorn.errors import UnreadableError
from lanthorn.library.books.dehyphenation import unwrap
from lanthorn.library.books.files import check_tags
from lanthorn.library.books.layout_cues import could_be_heading
from lanthorn.library.books.manuscript import Block, Heading, Manuscript, opening_title, paragraphs_of, table_blocks

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BOLD_LEVEL = 7
_BOLD = {"x-b", "x-strong", "dt", "summary"}
_BLOCKS = re.compile(
    "h[1-6r]|address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|figcaption|figure|footer|header"
    "|li|main|[ou]l|p|pre|section|summary|table"
)
_UNREAD = "script|style|nav|noscript|template|svg|iframe|button|select|textarea|title"
_FORMATS = "a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u"
_OTHERS = (
    "abbr|area|base|br|cite|col|del|embed|head|html|img|input|kbd|link|mark|meta|q|source|span|su[bp]|t[dhr]|tbody"
    "|tfoot|thead|track|wbr"
)
_UNREAD_SELECTOR = (
    f"{_UNREAD.replace('|', ',')}, [hidden], [style*='display:none'], [style*='display: none'], [class*=headerlink],"
    "[role=navigation], [role=banner], [role=contentinfo], [role=search],"
    "footer:not(article *, main *, section *, blockquote *)"
)
_UNKNOWN_TAG = re.compile(rf"<(?!(?:{_BLOCKS.pattern}|{_UNREAD}|{_FORMATS}|{_OTHERS})[\s/>])(?=[a-z])", re.IGNORECASE)
# XHTML's `<title/>` would swallow the page.
_EMPTY_ELEMENT = re.compile(rf"<(?:{_UNREAD}|{_FORMATS})(?:\s[^<>]*[\s\"'])?\s?/>", re.IGNORECASE)
# The parser copies each unclosed format into every later paragraph, which can fill the memory, so they are renamed.
_FORMAT_NAME = re.compile(rf"(</?)(?=(?:{_FORMATS})[\s>])", re.IGNORECASE)


def read(markup: str, *, is_web_page: bool = True) -> Manuscript:
    """The manuscript of some HTML. Outside a web page, an unknown tag is a word in angle brackets."""
    check_tags(markup.count("<"))
    markup = _EMPTY_ELEMENT.sub("", markup if is_web_page else _UNKNOWN_TAG.sub("&lt;", markup))
    page = LexborHTMLParser(_FORMAT_NAME.sub(r"\1x-", markup), scripting=True)
    title = page.css_first("title:not(svg *)")
    try:
        blocks = _Flow({node.mem_id for node in page.css(_UNREAD_SELECTOR)}).blocks(page.body) if page.body else []
    except RecursionError as error:
        raise UnreadableError("The file's tables are nested too deeply. Save it from a browser as a PDF.") from error
    return Manuscript(blocks, (title and " ".join(title.text().split())) or opening_title(blocks))


class _Flow:
    """Gathers the text of a page, or of one cell, into blocks."""

    def __init__(self, unread: set[int], *, in_table: bool = False) -> None:
        self._unread, self._in_table = unread, in_table
        self._blocks: list[Block] = []
        self._lines: list[list[str]] = [[]]
        self._open = dict.fromkeys((*_HEADINGS, *_BOLD, "pre"), 0)
        self._numbers: dict[int, int] = {}
        self._marker, self._is_all_bold = "", True

    def blocks(self, root: LexborNode) -> list[Block]:
        """Walk the tree with no recursion, since each tag that a page leaves open nests all that follows it."""
        steps = [(root, 1)]
        while steps:
            node, step = steps.pop()
            if (tag := node.tag or "") == "-text":
                self._add_text(node.text_content or "")
            elif node.mem_id not in self._unread:
                self._cross(node, tag, step)
                if step > 0 and tag != "table":
                    steps += [(node, -1), *((child, 1) for child in reversed(list(node.iter(include_text=True))))]
        self._end_paragraph()
        return self._blocks

    def _cross(self, node: LexborNode, tag: str, step: int) -> None:
        """Enter an element with a step of 1, or leave it with a step of -1."""
        if _BLOCKS.fullmatch(tag):
            self._end_paragraph()
        if tag in self._open:
            self._open[tag] += step
        elif tag == "br":
            self._lines.append([])
        elif tag == "table":
            self._add_table(node)
        elif tag == "li":
            self._marker = self._next_marker(node.parent) if step > 0 else ""

    def _next_marker(self, parent: LexborNode | None) -> str:
        if parent is None or parent.tag != "ol":
            return "- "
        number = self._numbers[parent.mem_id] = self._numbers.get(parent.mem_id, _number(parent, "start") - 1) + 1
        return f"{number}. "

    def _add_text(self, text: str) -> None:
        first, *others = text.split("\n") if self._open["pre"] else [text]
        self._lines[-1].append(first)
        self._lines += [[line] for line in others]
        self._is_all_bold &= not text.strip() or any(self._open[tag] for tag in _BOLD)

    def _add_table(self, table: LexborNode) -> None:
        rows: list[list[list[Block]]] = []
        for part in self._children(table, "caption", "thead", "tbody", "tfoot"):
            self._blocks += _Flow(self._unread, in_table=True).blocks(part) if part.tag == "caption" else []
            for row in self._children(part, "tr"):
                rows.append([])
                for cell in self._children(row, "td", "th"):
                    spanned: list[list[Block]] = [[]] * (min(_number(cell, "colspan"), 20) - 1)
                    rows[-1] += [_Flow(self._unread, in_table=True).blocks(cell), *spanned]
        self._blocks += table_blocks(rows)

    def _children(self, parent: LexborNode, *tags: str) -> list[LexborNode]:
        return [child for child in parent.iter() if child.tag in tags and child.mem_id not in self._unread]

    def _end_paragraph(self) -> None:
        if text := "\n".join(filter(None, (unwrap("".join(line).split("\n")) for line in self._lines))):
            is_bold_line = self._is_all_bold and not (self._marker or self._in_table or "\n" in text)
            level = next((level for tag, level in _HEADINGS.items() if self._open[tag]), None)
            level = level or (_BOLD_LEVEL if is_bold_line and could_be_heading(text) else None)
            self._blocks += [Heading(text, level)] if level else paragraphs_of(self._marker + text)
            self._marker = ""
        self._lines, self._is_all_bold = [[]], True


def _number(node: LexborNode, attribute: str) -> int:
    text = node.attributes.get(attribute) or ""
    return int(text) if text.isdecimal() and len(text) < 6 else 1
