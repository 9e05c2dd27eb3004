"""What becomes of the tokens in a database at revision 0001."""

import hashlib
from contextlib import ExitStack

import pytest
from alembic import command
from alembic.config import Config
from fastapi.testclient import TestClient
from sqlalchemy import create_engine, text

from lanthorn.operations.core.access import list_tokens, revoke_token
from lanthorn.storage import migrations

pytestmark = pytest.mark.integration

TOKENS = {"lan_program": (False, False), "lan_launch": (True, False), "lan_invitation": (False, True)}


def write_first_revision(url):
    engine = create_engine(url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrations._HERE))
        command.upgrade(config, "0001")
        connection.execute(text("INSERT INTO users (id, name, has_had_demo) VALUES ('usr_1', 'owner', true)"))
        insert = text(
            "INSERT INTO tokens (id, digest, user_id, role, is_launch, is_invite, created_at) "
            "VALUES (:id, :digest, 'usr_1', 'gm', :is_launch, :is_invite, '2026-01-01')"
        )
        for token, (is_launch, is_invite) in TOKENS.items():
            digest = hashlib.sha256(token.encode()).digest()
            connection.execute(
                insert, {"id": token[4:], "digest": digest, "is_launch": is_launch, "is_invite": is_invite}
            )
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def upgraded(request, open_runtime, tmp_path):
    (home := tmp_path / "old").mkdir()
    with ExitStack() as stack:
        url = None
        if request.param == "postgres":
            url = stack.enter_context(request.getfixturevalue("postgres").database(template="template0"))
        write_first_revision(url.replace("://", "+psycopg://") if url else f"sqlite:///{home}/lanthorn.db")
        yield open_runtime(home=home, database_url=url)


def test_bearer_tokens_are_kept_and_printed_links_and_invitations_end(app, upgraded):
    app.state.runtime = upgraded
    browser = TestClient(app, base_url="http://127.0.0.1", follow_redirects=False)

    def statuses(header, form):
        return [browser.get("/api/me", headers={header: form.format(token)}).status_code for token in TOKENS]

    assert statuses("Authorization", "Bearer {}") == [200, 401, 401]
    assert statuses("Cookie", "lanthorn_token={}") == [401, 401, 401]

    browser.get("/?token=lan_program")
    assert browser.get("/api/me").status_code == 200
    revoke_token(upgraded, "lan_program")
    assert (browser.get("/api/me").status_code, list_tokens(upgraded)) == (401, [])
