"""Markdown, with its tables, front matter and any HTML in it, but not its comments."""

import re

from markdown_it import MarkdownIt

from lanthorn.campaign.markdown_comments import without_comments
from lanthorn.library.books import html
from lanthorn.library.books.manuscript import Manuscript, check_text

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n((?:#.*\n|[ \t]*\n)*[\w\"'-][\w\"' -]*[:=].*\n(?:.*\n){0,2000}?)(?:\1|\.\.\.)[ \t]*$",
    re.MULTILINE,
)
_TITLE = re.compile(r"^title ?[:=](.*)", re.MULTILINE | re.IGNORECASE)
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[\w+/=]+")
_CRAMPED_HEADING = re.compile(r"^(#{2,6}|#(?=[A-Z][a-z]))(?=[^\W\d])", re.MULTILINE)
# Homebrewery's own marks: the ends of pages and columns, and the braces around a styled block.
_LAYOUT_MARK = re.compile(r"^(?:\\(?:page|column)(?:break)?|\{\{[\w,:#-]*|\}\})[ \t]*$", re.MULTILINE)


def read(text: str) -> Manuscript:
    """The manuscript of a Markdown text."""
    text, title = _EMBEDDED_FILE.sub("", text), None
    check_text(len(text), text.count("\n"))
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = without_comments(named[1]).strip(" \t\"'") if (named := _TITLE.search(front[2])) else None
    text = _CRAMPED_HEADING.sub(r"\1 ", _LAYOUT_MARK.sub("", without_comments(text)))
    rendered = html.read(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text), is_web_page=False)
    return Manuscript(rendered.blocks, title or rendered.title)
