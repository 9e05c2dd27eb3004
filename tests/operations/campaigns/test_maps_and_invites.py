"""Pictures under the grid, and the links that bring players to a table."""

import json
from io import BytesIO
from types import SimpleNamespace

import httpx2
import pytest
from PIL import ExifTags, Image

from lanthorn import limits
from lanthorn.operations.campaigns.invites import addresses_served
from tests.support.pictures import picture
from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


def upload(game, content):
    return game.client.post(f"{game.url}/maps", content=content)


def kept(game, image_id, campaign_id=None):
    answer = game.client.get(f"/api/campaigns/{campaign_id or game.id}/maps/{image_id}")
    assert (answer.status_code, answer.headers["content-type"]) == (200, "image/webp")
    return Image.open(BytesIO(answer.content))


def invited(game, hero_id=None):
    invite = ok(game.post("invites", hero_id=hero_id))
    return invite, {"Authorization": f"Bearer {invite['token']}"}


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("PNG", "RGBA", "gray"),
        ("PNG", "I;16", 128 * 256),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("JPEG", "L", 128),
        ("WEBP", "RGB", "gray"),
        ("GIF", "P", (128, 128, 128)),
        ("BMP", "RGB", "gray"),
    ],
)
def test_a_picture_keeps_its_look_however_it_was_saved(blank, kind, mode, colour):
    added = ok(upload(blank, picture(kind, mode=mode, colour=colour)))

    assert (added["width"], added["height"]) == (120, 80)
    assert kept(blank, added["id"]).getpixel((9, 9))[:3] == pytest.approx((128, 128, 128), abs=3)


def test_a_photograph_is_turned_upright_scaled_down_and_stripped_of_its_notes(blank):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody"
    sent = picture("JPEG", size=(4096, 512), exif=exif) + bytes(limits.REQUEST_BYTES)

    image = kept(blank, ok(blank.client.post(f"{blank.url}/maps", files={"file": ("map.jpg", sent)}))["id"])
    assert (image.size, dict(image.getexif())) == ((384, 3072), {})


@pytest.mark.parametrize(
    "content", [b"", b'<svg xmlns="http://www.w3.org/2000/svg"/>', picture()[:-60], picture("TIFF")], ids=len
)
def test_what_is_not_a_whole_picture_is_refused(blank, content):
    assert "A map is a PNG" in upload(blank, content).json()["detail"]


@pytest.mark.parametrize("limit", ["MAP_BYTES", "MAP_PIXELS", "MAP_BYTES_IN_CAMPAIGN"])
def test_a_picture_past_any_limit_is_refused(blank, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 20)
    assert upload(blank, picture()).status_code == 413


def test_a_fights_picture_comes_back_from_a_fork_and_from_an_export(blank):
    image_id = ok(upload(blank, picture()))["id"]
    ok(blank.post("party", name="Bo", armor_class=15, hit_points=20))
    hidden = {"monster": "rat", "hidden": True}
    ok(blank.post("encounters", monsters=[hidden], ground={"image": image_id}, by_hand=True))
    file = blank.client.get(f"{blank.url}/export").content

    for copy in (
        ok(blank.post("fork"))["id"],
        ok(blank.client.post("/api/campaigns/import", content=file))["campaign_id"],
    ):
        screen = ok(blank.client.get(f"/api/campaigns/{copy}/table?screen=true"))
        assert (screen["fight"]["battlefield"]["image"], screen["fight"]["order"]) == (image_id, ["bo"])
        assert kept(blank, image_id, copy).size == (120, 80)


def test_an_invited_player_plays_their_own_hero_and_no_other(blank):
    for name in ("Bo", "Cass"):
        ok(blank.post("party", name=name, armor_class=15, hit_points=20))
    _, bo = invited(blank, "bo")

    assert ok(blank.post("moves", bo, move={"do": "check", "actor": "bo", "ability": "str"}))["rolls"]
    assert ok(blank.post("rolls", bo, expression="d20+5"))["rolls"][0]["actor"] == "Bo"
    for_cass = blank.post("moves", bo, move={"do": "check", "actor": "cass", "ability": "str"})
    assert refusal(for_cass) == (403, "not_your_character")
    assert blank.post("invites", bo).status_code == 403
    assert refusal(blank.post("invites", hero_id="nobody"))[0] == 422


def test_a_link_can_be_shown_again_until_it_is_replaced_or_revoked(blank):
    def status(headers):
        return blank.client.get(f"{blank.url}/table", headers=headers).status_code

    first, old = invited(blank)
    assert blank.get("invites")["items"] == [first]
    assert ok(blank.client.get("/api/me", headers=old))["scopes"] == ["rpg.rules.read", "rpg.sessions.read"]

    second, new = invited(blank)
    assert (status(old), status(new)) == (401, 200)
    ok(blank.client.delete(f"{blank.url}/invites/{second['id']}"))
    assert (status(new), blank.get("invites")["items"]) == (401, [])


def test_a_retry_gets_the_same_link_though_no_token_is_stored(blank):
    key = keyed()
    first = ok(blank.post("invites", key))

    assert ok(blank.post("invites", key)) == first
    stored = b"".join(file.read_bytes() for file in blank.runtime.settings.home.glob("lanthorn.db*"))
    assert first["token"].encode() not in stored


def test_the_screen_hears_of_each_change_that_it_may_see_until_its_link_is_revoked(blank, address):
    invite, headers = invited(blank)
    following = {**headers, "Accept": "text/event-stream"}
    with httpx2.stream("GET", f"{address}{blank.url}/table?screen=true", headers=following, trust_env=False) as stream:
        heard = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        assert next(heard)["creatures"] == []
        ok(blank.post("rolls", expression="d20", secret=True))
        ok(blank.post("party", name="Bo", armor_class=15, hit_points=20))
        assert [it["lines"] for it in next(heard)["log"]] == [["Bo joins the party."]]
        ok(blank.client.delete(f"{blank.url}/invites/{invite['id']}"))
        assert [problem["status"] for problem in heard] == [401]


def test_only_addresses_that_another_device_could_use_are_offered(monkeypatch):
    own = ("127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20", ("fe80::1", 0, 2))
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])

    assert addresses_served("0.0.0.0") == ["192.168.1.20", "172.17.0.1"]  # noqa: S104 - this binds nothing
    assert addresses_served("192.168.1.20") == ["192.168.1.20"]
    assert addresses_served("127.0.0.1") == addresses_served("::1") == []
