"""Tests that need something which a developer's machine may lack."""

import os
import shutil

import pytest


def lacking(reason):
    """Skip the test and say why. CI installs all that is needed, so there it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(*names):
    """The path of the first of these programs that is on the PATH."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"There is no {names[0]} on the PATH.")
