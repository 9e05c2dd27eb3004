"""Word documents: headings by style, lists, tables, and pages where the file records them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from lanthorn.errors import UnreadableError
from lanthorn.library.books import archive, manuscript
from lanthorn.library.books.layout_cues import could_be_heading, heading_level
from lanthorn.library.books.manuscript import Block, Heading, Manuscript

_HEADING_STYLE = re.compile(r"heading ?([1-9])|title")
_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rPr", "txbxContent"}
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_BODY_TEXT_LEVEL = 9
_BOLD_LEVEL = 100
_LONGEST_LINEAGE = 10
_FULLEST_PAGE = 9_000


def read(path: Path) -> Manuscript:
    """The manuscript of a DOCX."""
    with archive.open_archive(path) as parts:
        links = archive.xml_part(parts, "_rels/.rels")
        named = (link.get("Target", "") for link in links if link.get("Type", "").endswith("/officeDocument"))
        body = archive.xml_part(parts, next(named, "word/document.xml").lstrip("/")).find("body")
        if body is None:
            raise UnreadableError(
                "The file is mislabelled: it is a ZIP archive, not a Word document. Save it as .docx."
            )
        styles, numbering, notes, core, statistics = (
            archive.xml_part(parts, f"{name}.xml")
            for name in ("word/styles", "word/numbering", "word/footnotes", "docProps/core", "docProps/app")
        )
    document = _Document(styles, numbering, notes)
    try:
        blocks = list(document.blocks(body))
    except RecursionError as error:
        raise UnreadableError(archive.DAMAGED) from error
    title = (core.findtext("title") or "").strip() or manuscript.opening_title(blocks)
    pages = max((block.page or 1 for block in blocks), default=1)
    manuscript.check_pages(pages)
    has_recorded_breaks = body.find(".//lastRenderedPageBreak") is not None
    if pages > 1 and (has_recorded_breaks or _breaks_are_all(blocks, document, statistics)):
        return Manuscript(blocks, title, pages)
    return Manuscript([replace(block, page=None) for block in blocks], title)


def _breaks_are_all(blocks: list[Block], document: "_Document", statistics: Element) -> bool:
    """Whether the breaks that the writer typed are the only ones, since a wrong page is worse than none."""
    lengths: Counter[int | None] = Counter()
    for block in blocks:
        lengths[block.page] += len(block.text)
    return _number(statistics.findtext("Pages"), 0) <= document.page and max(lengths.values()) <= _FULLEST_PAGE


def _number(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 9 else default


def _setting(holders: list[Element], path: str) -> str | None:
    """The value from the first that has one. A switch with no value is on."""
    return next((found.get("val", "1") for holder in holders if (found := holder.find(path)) is not None), None)


def _is_on(holders: list[Element], path: str) -> bool:
    return _setting(holders, path) not in (None, "0", "false", "off")


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """Those with these tags, through whatever controls and revisions wrap them."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD:
            yield from _children(child, *tags)


class _Document:
    """Walks a body in order, counting its pages and its lists' items."""

    def __init__(self, styles: Element, numbering: Element, notes: Element) -> None:
        self.page = 1
        self._is_page_new = True
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._notes = {note.get("id"): note for note in notes}
        schemes = {scheme.get("abstractNumId"): scheme for scheme in numbering.findall("abstractNum")}
        self._numbered = {
            (used.get("numId"), _number(level.get("ilvl"), 0))
            for used in numbering.findall("num")
            for level in schemes.get(_setting([used], "abstractNumId"), Element("")).findall("lvl")
            if _setting([level], "numFmt") not in ("bullet", "none")
        }
        self._counts: dict[str, list[int]] = {}

    def blocks(self, parent: Element, *, in_table: bool = False) -> Iterator[Block]:
        for child in _children(parent, "p", "tbl"):
            if child.tag == "tbl":
                yield from manuscript.table_blocks([self._cells(row) for row in _children(child, "tr")])
                continue
            yield from self._paragraph(child, in_table)
            for box in _children(child, "txbxContent"):
                yield from self.blocks(box)
            for reference in _children(child, "footnoteReference"):
                yield from self.blocks(self._notes.pop(reference.get("id"), Element("")), in_table=True)

    def _cells(self, row: Element) -> list[list[Block]]:
        """A page's end is recorded in each cell that it passes through, and is still one end."""
        cells: list[list[Block]] = []
        start = last = self.page
        was_page_new = self._is_page_new
        for cell in _children(row, "tc"):
            self.page, self._is_page_new = start, was_page_new
            cells.append(list(self.blocks(cell, in_table=True)))
            cells += [[] for _ in range(1, min(_number(_setting([cell], "tcPr/gridSpan"), 1), 20))]
            last = max(last, self.page)
        self.page, self._is_page_new = last, was_page_new and not any(cells)
        return cells

    def _paragraph(self, paragraph: Element, in_table: bool) -> Iterator[Block]:
        lineage = self._lineage(paragraph)
        style = (_setting(lineage, "name") or _setting(lineage, "pPr/pStyle") or "").lower()
        if _is_on(lineage, "pPr/pageBreakBefore"):
            self._turn_page(is_typed=False)
        runs = [run for run in _children(paragraph, "r") if not _is_on([run], "rPr/vanish")]
        texts = self._texts(runs)
        if paragraph.find("pPr/sectPr") is not None and _setting([paragraph], "pPr/sectPr/type") != "continuous":
            self._turn_page(is_typed=False)
        if not texts or style.startswith("toc"):
            return
        marker, level = self._marker(lineage, style), _styled_level(lineage, style)
        if level is None and not marker and not in_table:
            level = _unstyled_level(" ".join(texts.values()), runs, lineage)
        for page, text in texts.items():
            yield from manuscript.paragraphs_of(marker + text, page) if level is None else [Heading(text, level, page)]
            marker = ""

    def _lineage(self, paragraph: Element) -> list[Element]:
        """The paragraph, its style, and the styles that one is based on."""
        lineage, name = [paragraph], _setting([paragraph], "pPr/pStyle")
        while name in self._styles and len(lineage) < _LONGEST_LINEAGE:
            lineage.append(self._styles[name])
            name = _setting(lineage[-1:], "basedOn") or ""
        return lineage

    def _texts(self, runs: list[Element]) -> dict[int, str]:
        """The runs' text on each page."""
        pieces: dict[int, list[str]] = {}
        for part in (part for run in runs for part in run):
            if part.tag == "lastRenderedPageBreak" or (part.tag == "br" and part.get("type") == "page"):
                self._turn_page(is_typed=part.tag == "br")
            elif text := part.text if part.tag == "t" else _CHARACTERS.get(part.tag):
                pieces.setdefault(self.page, []).append(text)
                self._is_page_new &= text.isspace()
        return {page: text for page, texts in pieces.items() if (text := "".join(texts).strip())}

    def _turn_page(self, *, is_typed: bool) -> None:
        """Word also records where a typed break fell, and that is not a second one."""
        self.page += is_typed or not self._is_page_new
        self._is_page_new = True

    def _marker(self, lineage: list[Element], style: str) -> str:
        scheme = _setting(lineage, "pPr/numPr/numId")
        if scheme is None or scheme == "0":
            return "- " if style.replace(" ", "").startswith(("listbullet", "listnumber")) else ""
        depth = min(_number(_setting(lineage, "pPr/numPr/ilvl"), 0), 8)
        counts = self._counts[scheme] = [*self._counts.get(scheme, []), *[0] * 9][: depth + 1]
        counts[depth] += 1
        return f"{counts[depth]}. " if (scheme, depth) in self._numbered else "- "


def _styled_level(lineage: list[Element], style: str) -> float | None:
    if named := _HEADING_STYLE.fullmatch(style):
        return int(named[1] or 0)
    outline_level = _number(_setting(lineage, "pPr/outlineLvl"), _BODY_TEXT_LEVEL)
    return outline_level + 1 if outline_level < _BODY_TEXT_LEVEL else None


def _unstyled_level(text: str, runs: list[Element], lineage: list[Element]) -> float | None:
    """Many people make a heading by hand, with bold type or capitals. The larger it is, the higher it stands."""
    if "\n" in text or not could_be_heading(text):
        return None
    worded = [run for run in runs if (run.findtext("t") or "").strip()]
    if worded and all(_is_on([run, *lineage], "rPr/b") for run in worded):
        return _BOLD_LEVEL - min(_number(_setting([worded[0], *lineage], "rPr/sz"), 22), 160) / 2
    level = heading_level(text, is_set_apart=False)
    return None if level is None else _BOLD_LEVEL + level
