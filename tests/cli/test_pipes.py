"""The command's standard streams when they are pipes."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.integration


def run(*arguments, given=b""):
    as_on_windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "lanthorn", *arguments]
    return subprocess.run(command, input=given, env=as_on_windows, capture_output=True, check=False)


def test_output_is_utf8_with_plain_line_ends_whatever_the_code_page():
    printed = run("roll", "1d4[龍]", "--faces", "3").stdout
    assert ("龍".encode() in printed, printed[-4:]) == (True, b"= 3\n")


def test_an_export_can_be_piped_into_an_import(lanthorn):
    campaign_id = json.loads(lanthorn("demo").stdout)["campaign_id"]
    exported = lanthorn("export", campaign_id, "-").stdout_bytes
    assert json.loads(run("import", "-", given=exported).stdout)["campaign_id"] != campaign_id
