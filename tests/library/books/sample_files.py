"""Making PDFs and Word documents for tests and benchmarks, with no library.

`rulebook(pages, seed)` is the reusable one: a seeded two-column rulebook with running heads and a fact planted on each
page. `pdf` sets any text anywhere.
"""

import io
import random
import textwrap
import zipfile
import zlib
from dataclasses import dataclass

LEFT, RIGHT, TOP, LEADING = 54, 318, 720, 12
FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "italic": "Helvetica-Oblique"}
_PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


@dataclass(frozen=True)
class Text:
    x: float
    y: float
    words: str
    size: float = 10
    font: str = "plain"
    turn: str = "1 0 0 1"


def column(x, y, prose, width=50):
    """The prose wrapped to `width` characters, downward from a point."""
    lines = textwrap.wrap(prose, width, break_on_hyphens=False) if isinstance(prose, str) else prose
    return [Text(x, y - LEADING * place, line) for place, line in enumerate(lines)]


def grid(xs, y, rows, leading=14):
    return [
        Text(x, y - leading * n, cell) for n, row in enumerate(rows) for x, cell in zip(xs, row, strict=True) if cell
    ]


def pdf(pages, *, title=None, outline=(), picture=False, padding=0, page_extras="", trailer=""):
    """A file of pages, each a list of `Text` in drawing order. `outline` is a flat list of (title, page)."""
    fonts = " ".join(
        f"/{name} <</Type/Font/Subtype/Type1/BaseFont/{face}/Encoding/WinAnsiEncoding>>" for name, face in FONTS.items()
    )
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    marks = 5 + 2 * len(pages)
    objects = [
        "<</Type/Catalog/Pages 2 0 R/Outlines 4 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 612 792]/Resources<</Font<<{fonts}>>>>>>",
        f"<</Title {_string(title)}>>" if title else "<<>>",
        f"<</First {marks} 0 R/Last {marks + len(outline) - 1} 0 R>>" if outline else "<<>>",
    ]
    for n, page in enumerate(pages):
        drawn = (f"BT /{t.font} {t.size} Tf {t.turn} {t.x} {t.y} Tm {_string(t.words)} Tj ET" for t in page)
        stream = zlib.compress("\n".join([_PICTURE * picture, *drawn]).encode("latin-1") + b" " * padding).decode(
            "latin-1"
        )
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {6 + 2 * n} 0 R{page_extras}>>")
        objects.append(f"<</Length {len(stream)}/Filter/FlateDecode>>\nstream\n{stream}\nendstream")
    for n, (name, page) in enumerate(outline):
        following = f"/Next {marks + n + 1} 0 R" if n + 1 < len(outline) else ""
        objects.append(f"<</Title {_string(name)}/Parent 4 0 R/Dest[{3 + 2 * page} 0 R/Fit]{following}>>")
    body, offsets = bytearray(b"%PDF-1.4\n"), []
    for number, content in enumerate(objects, start=1):
        offsets.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{content}\nendobj\n".encode("latin-1")
    size = len(objects) + 1
    end = f"trailer\n<</Size {size}/Root 1 0 R/Info 3 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF\n"
    return bytes(body) + f"xref\n0 {size}\n0000000000 65535 f \n{''.join(offsets)}{end}".encode()


def _string(text):
    return f"<{text.encode('cp1252').hex()}>"


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def docx(*blocks, **parts):
    """A document of these paragraphs and tables. `parts` are the contents of its other files, such as `styles`."""
    contents = {"document": f"<w:body>{''.join(blocks)}</w:body>", **parts}
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    return archive({f"word/{name}.xml": f"<w:{name} {namespace}>{xml}</w:{name}>" for name, xml in contents.items()})


def run(text, before=""):
    return f"<w:r>{before}<w:t>{text}</w:t></w:r>"


def paragraph(*runs, style=None, settings=""):
    settings += f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{settings}</w:pPr>{''.join(each if each[0] == '<' else run(each) for each in runs)}</w:p>"


@dataclass(frozen=True)
class Fact:
    """`sentence` stands on `page` under `heading`, and answers `question`."""

    page: int
    heading: str
    sentence: str
    question: str


@dataclass(frozen=True)
class Rulebook:
    title: str
    data: bytes
    facts: tuple[Fact, ...]


_SYLLABLES = ["bar", "cor", "dun", "fen", "gal", "hol", "jor", "kel", "mor", "nym", "pel", "quo", "ryn", "tav", "vex"]
_TOPICS = ["Ferry", "Bridge", "Market", "Tower", "Gate", "Well", "Shrine", "Harbour", "Quarry", "Orchard"]
_WHO = ["A traveller", "Each scout", "The warden", "A hired guide", "Any rider", "The eldest pilgrim", "A lone sentry"]
_DOES = ["may repair", "must inspect", "can barter for", "has to carry", "may borrow", "cannot conceal", "must count"]
_WHAT = ["a cracked lantern", "the spare rope", "two sacks of barley", "a sealed letter", "the pack mule", "wet tinder"]
_WHEN = [
    "before the evening bell is rung",
    "while the fog lies on the marsh",
    "unless the road has been flooded",
    "once in each day of hard marching",
    "after a failed test of patience",
    "when the company makes its camp",
]


def rulebook(pages, seed=0):
    """Up to 2,000 full pages of about 4,500 characters. The same arguments give the same bytes."""
    dice = random.Random(seed)
    codes = dice.sample(range(len(_SYLLABLES) ** 4), pages + 1)
    title, *places = ("".join(_SYLLABLES[code // 15**n % 15] for n in range(4)).title() for code in codes)
    title = f"The {title} Companion"
    facts = tuple(_fact(dice, page, place) for page, place in enumerate(places, start=1))
    return Rulebook(title, pdf([_page(dice, title, fact) for fact in facts], title=title), facts)


def _fact(dice, page, place):
    topic = dice.choice(_TOPICS)
    sentence = f"The toll at the {place} {topic.lower()} is {dice.randint(2, 99)} silver pieces for each traveller."
    return Fact(page, f"{place} {topic}", sentence, f"How much is the toll at the {place} {topic.lower()}?")


def _page(dice, title, fact):
    texts = [Text(LEFT, 760, title.upper(), 8), Text(300, 30, str(fact.page), 8)]
    planted = dice.randrange(6)
    for place in range(6):
        x, y = (LEFT, RIGHT)[place // 3], TOP - 220 * (place % 3)
        sentences = [" ".join(map(dice.choice, (_WHO, _DOES, _WHAT, _WHEN))) + "." for _ in range(10)]
        heading = f"{dice.choice(_SYLLABLES).title()}{dice.choice(_SYLLABLES)} Customs"
        if place == planted:
            heading, sentences[dice.randrange(10)] = fact.heading, fact.sentence
        texts += [Text(x, y, heading, 13, "bold"), *column(x, y - 16, " ".join(sentences), 52)]
    return texts
