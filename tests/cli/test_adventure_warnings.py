import pytest
from click.testing import CliRunner

from lanthorn.cli import app as lanthorn

pytestmark = pytest.mark.integration


def test_both_checks_warn_of_a_hash_that_cuts_prose_short(client, goat_file, tmp_path):
    (file := tmp_path / "goat.yaml").write_text(goat_file.read_text().replace("The Bell Goat", "Bell Goat #2", 1))
    printed = CliRunner().invoke(lanthorn, ["adventure", "check", str(file)])
    (warning,) = client.post("/api/adventures/check", content=file.read_bytes()).json()["warnings"]
    assert "'#2' is left out" in warning
    assert (printed.exit_code, printed.output) == (0, f"Warning: {warning}\nBell Goat can be played to an end.\n")
