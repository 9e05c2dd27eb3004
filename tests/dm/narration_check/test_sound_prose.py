from pathlib import Path

import pytest
import yaml

from lanthorn.dm.narration_check import narration_check_for

pytestmark = pytest.mark.integration

PROSE = yaml.safe_load(Path(__file__).with_name("sound_prose.yaml").read_text(encoding="utf-8"))
GROUPS = [
    pytest.param(scene, lines.splitlines(), id=f"{scene}: {kind}")
    for names, kinds in PROSE.items()
    for scene in names.split(", ")
    for kind, lines in kinds.items()
]


@pytest.mark.parametrize(("scene", "narrations"), GROUPS)
def test_sound_prose_is_never_stopped(scenes, scene, narrations):
    check = narration_check_for(scenes[scene])
    assert [offence for narration in narrations for offence in check.offences(narration)] == []
