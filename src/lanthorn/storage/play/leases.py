"""The lease that a turn holds on its campaign. It is in the database, so it binds every process."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from sqlalchemy import Connection, bindparam, update

from lanthorn.errors import ConflictError, NotFoundError, StorageError
from lanthorn.storage.campaigns.campaigns import CampaignRow, find_campaign, update_campaign
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.core.schema import campaigns

WAIT_SECONDS = 5.0
# Shorter than the wait, so that a writer always outlasts a holder whose process has died.
_LIFE_SECONDS = 4.0
_HEARTBEAT_SECONDS = 0.5
_POLL_SECONDS = 0.05
# Put after the holder's name, so that a stop can only ever reach the turn that it was meant for.
_STOP_MARK = "!"
_CHANGE = update(campaigns).where(
    campaigns.c.id.in_(bindparam("campaigns")), campaigns.c.lease_holder.in_(bindparam("holders"))
)
_RENEW = _CHANGE.returning(campaigns.c.lease_wanted, campaigns.c.lease_holder)


def is_free(connection: Connection, campaign: CampaignRow) -> bool:
    """Whether a writer may go ahead. If not, the turn that holds the campaign is told that someone is waiting."""
    if not campaign.is_leased:
        return True
    if not campaign.lease_wanted:
        update_campaign(connection, campaign.id, lease_wanted=True)
    return False


def ask_to_stop(connection: Connection, campaign: CampaignRow) -> bool:
    """Tell the turn that holds the campaign to stop, and say whether there is one."""
    if not (campaign.is_leased and (holder := campaign.lease_holder)):
        return False
    marked = holder.removesuffix(_STOP_MARK) + _STOP_MARK
    connection.execute(update(campaigns).filter_by(id=campaign.id, lease_holder=holder).values(lease_holder=marked))
    return True


def leaseholder(campaign: CampaignRow) -> str | None:
    """The id of the user whose turn holds the campaign, if one does."""
    return (campaign.lease_holder or "").removesuffix(_STOP_MARK).partition(" ")[2] if campaign.is_leased else None


def lease_waiter() -> Callable[[], None]:
    """Return a function that sleeps between tries for a lease, and raises after `WAIT_SECONDS`."""
    deadline = time.monotonic() + WAIT_SECONDS

    def wait() -> None:
        if time.monotonic() >= deadline:
            raise ConflictError("Another turn is being played. Try again when it ends.", code="campaign_busy")
        time.sleep(_POLL_SECONDS)

    return wait


class Lease:
    """A turn's lock on its campaign, held and renewed for the length of a `with` block.

    `wanted` is set when another writer is waiting, and `stopped` when someone has asked the turn to stop.
    """

    def __init__(self, database: Database, campaign_id: str, user_id: str = "") -> None:
        self.wanted = threading.Event()
        self.stopped = threading.Event()
        self._database = database
        self.campaign_id = campaign_id
        self._holder = f"{new_id('lease')} {user_id}"
        self.names = self._holder, self._holder + _STOP_MARK

    def __enter__(self) -> "Lease":
        wait = lease_waiter()
        while not self._take():
            wait()
        self._stop_renewing = _Heartbeat.keep_alive(self._database, self)
        return self

    def __exit__(self, _kind: object, error: BaseException | None, *_: object) -> None:
        self._stop_renewing()
        if isinstance(error, StorageError):
            return  # It expires, and by its holder the next writer knows to look for an edit that was left half done.
        with suppress(StorageError), self._database.quick_write() as connection:  # If this fails, it expires.
            mine = {"campaigns": [self.campaign_id], "holders": self.names}
            connection.execute(_CHANGE, {**mine, "lease_holder": None, "lease_expires": 0})

    def holds(self, campaign: CampaignRow) -> bool:
        """Whether nobody has taken the campaign since, as they may once a lease has lapsed."""
        return campaign.lease_holder in self.names

    def confirm(self, connection: Connection, since: CampaignRow) -> CampaignRow:
        """Return the campaign, or raise if the lease lapsed, as when the machine slept, and another wrote meanwhile."""
        now = find_campaign(connection, self.campaign_id)
        head = (since.last_sequence, since.open_session_id)
        if now is None or not self.holds(now) or (now.last_sequence, now.open_session_id) != head:
            raise ConflictError("The campaign changed while this turn was played. Try again.", code="campaign_busy")
        return now

    def _take(self) -> bool:
        with self._database.write(durable=False) as connection:
            campaign = find_campaign(connection, self.campaign_id)
            if campaign is None:
                raise NotFoundError("There is no such campaign.")
            if not is_free(connection, campaign):
                return False
            taken = {"lease_holder": self._holder, "lease_expires": time.time() + _LIFE_SECONDS, "lease_wanted": False}
            update_campaign(connection, self.campaign_id, **taken)
            return True


class _Heartbeat:
    """Renews every lease on a database in one statement. A write for each would pile up just when turns are slow."""

    _all: ClassVar[dict[Database, "_Heartbeat"]] = {}
    _lock = threading.Lock()

    def __init__(self, database: Database) -> None:
        self._database = database
        self._leases: set[Lease] = set()
        threading.Thread(target=self._beat, name="leases", daemon=True).start()

    @classmethod
    def keep_alive(cls, database: Database, lease: Lease) -> Callable[[], None]:
        """Start renewing a lease, and return a function that stops that."""
        with cls._lock:
            heartbeat = cls._all.get(database) or cls._all.setdefault(database, cls(database))
            heartbeat._leases.add(lease)
        return lambda: heartbeat._drop(lease)

    def _drop(self, lease: Lease) -> None:
        with self._lock:
            self._leases.discard(lease)

    def _beat(self) -> None:
        while held := self._after_a_pause():
            which = {"campaigns": [lease.campaign_id for lease in held.values()], "holders": list(held)}
            with suppress(StorageError), self._database.quick_write() as connection:
                for row in connection.execute(_RENEW, {**which, "lease_expires": time.time() + _LIFE_SECONDS}).all():
                    if row.lease_wanted:
                        held[row.lease_holder].wanted.set()
                    if row.lease_holder.endswith(_STOP_MARK):
                        held[row.lease_holder].stopped.set()

    def _after_a_pause(self) -> dict[str, Lease]:
        """Sleep for one beat, and return the leases by each of their names. With none, the heartbeat ends."""
        time.sleep(_HEARTBEAT_SECONDS)
        with self._lock:
            if not self._leases:
                del self._all[self._database]
            return {name: lease for lease in self._leases for name in lease.names}
