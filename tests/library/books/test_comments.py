"""A Markdown note's comments and front matter are not part of the book."""

import pytest

from lanthorn.library.books import markdown, read_book
from lanthorn.library.books.chunking import cut_into_passages
from lanthorn.library.books.comments import passages_without_comments

pytestmark = pytest.mark.unit


def text_of(passages):
    return " ".join(f"{it.section} {it.title} {it.names} {it.summary} {it.text}" for it in passages)


@pytest.fixture
def read(tmp_path):
    def read_(text):
        (path := tmp_path / "Town.md").write_text(text, encoding="utf-8", newline="")
        book = read_book(path, path.name)
        return f"{book.title} {text_of(book.passages)}"

    return read_


@pytest.mark.parametrize(
    "note",
    [
        "# Town\n\nThe mayor smiles. %%He is a vampire.%% The inn is open.",
        "# Town %% of the vampire %%\n\nThe mayor smiles. The inn is open.",
        "The mayor smiles.\n\n%%\n\n## The vampire\n\nHe is a vampire.\n\n%%\n\nThe inn is open.",
        "The mayor smiles.\r\n%%\r\nHe is a vampire.\r\n%%\r\nThe inn is open.",
        "The mayor smiles. %% He is\n\n```\na vampire\n```\n\nby night. %% The inn is open.",
        "| Who | What |\n|---|---|\n| The mayor smiles. %% vampire %% | The inn is open. |",
        "- The mayor smiles.\n\t- %% vampire %%\n- The inn is open.",
        "The mayor smiles. The inn is open.\n\n%% Never closed.\n\nHe is a vampire.",
        "The mayor smiles. %% Never closed, the vampire.\n\nThe inn is open.",
        "The mayor smiles with a ` in his teeth.\n\n%% vampire %% The inn is open. `Beds`",
        "The mayor smiles. <!-- He is\n\na vampire. --> The inn is open.",
        "---\ngm notes: He is a vampire.\n---\nThe mayor smiles. The inn is open.",
        '---\n\n"truth": vampire\ntitle: Town %% vampire %%\n---\nThe mayor smiles. The inn is open.',
    ],
)
def test_a_comment_is_left_out_and_the_rest_is_kept(read, note):
    text = read(note)

    assert ("vampire" in text, "%%" in text) == (False, False)
    assert ("The mayor smiles" in text, "The inn is open." in text) == (True, True)


@pytest.mark.parametrize(
    "code", ["Write `%% a remark %%` there.", "```\n%% a remark %%\n```", "~~~ mermaid\n%% a remark %%\n~~~"]
)
def test_the_marks_in_code_are_text(read, code):
    text = read(f"# Notes\n\n{code}\n\nThe inn is open. %% vampire %%")

    assert ("%% a remark %%" in text, "The inn is open." in text, "vampire" in text) == (True, True, False)


@pytest.mark.parametrize(
    "note",
    [
        "# Town\n\nThe mayor smiles. %%He is a vampire.%%\n\n## Inn\n\nThe inn is open.",
        "# Town %% of the vampire %%\n\nThe mayor smiles.\n\n## Inn\n\nThe inn is open.",
        "# Town\n\nThe mayor smiles. %% But\n\n## Vampire\n\nHe is a vampire. %%\n\n## Inn\n\nThe inn is open.",
        "# Town\n\nThe mayor smiles.\n\n## Truth\n\n%%\n\nHe is a vampire.\n%%\n\n## Inn\n\nThe inn is open.",
    ],
)
def test_a_note_that_was_stored_with_its_comments_loses_them(monkeypatch, note):
    monkeypatch.setattr(markdown, "without_comments", lambda text: text)
    stored = cut_into_passages(markdown.read(note).blocks, untitled="Town")

    text = text_of(passages_without_comments(stored, "Town"))

    assert "vampire" in text_of(stored)
    assert ("vampire" in text.casefold(), "The mayor smiles." in text, "The inn is open." in text) == (
        False,
        True,
        True,
    )
