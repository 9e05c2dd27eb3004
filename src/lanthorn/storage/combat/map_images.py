"""The pictures that lie under a campaign's battle maps. The log names one by its id, and it is never changed."""

import hashlib
import re
from collections.abc import Iterator
from typing import Self

from pydantic import Field
from sqlalchemy import Connection, delete, func, insert, select

from lanthorn import limits
from lanthorn.schema import ResponseModel
from lanthorn.storage.core.schema import events, map_images, workbench_results

_NAMED = re.compile(r'"image":"([0-9a-f]{32})"')


class MapImage(ResponseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    """A WebP picture. Its id comes from its content, so it is the same in every copy of a campaign."""

    id: str = Field(pattern=r"^[0-9a-f]{32}$")
    content: bytes = Field(max_length=limits.MAP_BYTES, repr=False)

    @classmethod
    def of(cls, content: bytes) -> Self:
        """Make an image whose id is the hash of its content."""
        return cls(id=hashlib.sha256(content).hexdigest()[:32], content=content)


def add_map_image(connection: Connection, campaign_id: str, image: MapImage) -> None:
    """Store a picture, unless the campaign has it already."""
    if not has_map_image(connection, campaign_id, image.id):
        connection.execute(insert(map_images), {"campaign_id": campaign_id, **dict(image)})


def has_map_image(connection: Connection, campaign_id: str, image_id: str) -> bool:
    """Whether the campaign has that picture."""
    return connection.scalar(select(map_images.c.id).filter_by(campaign_id=campaign_id, id=image_id)) is not None


def find_map_image(connection: Connection, campaign_id: str, image_id: str) -> bytes | None:
    """One picture's content."""
    query = select(map_images.c.content).filter_by(campaign_id=campaign_id, id=image_id)
    content: bytes | None = connection.scalar(query)
    return content


def map_images_of(connection: Connection, campaign_id: str) -> Iterator[bytes]:
    """The content of each of a campaign's pictures, read one at a time."""
    ids = connection.scalars(select(map_images.c.id).filter_by(campaign_id=campaign_id).order_by("id")).all()
    return filter(None, (find_map_image(connection, campaign_id, image_id) for image_id in ids))


def sizes_of_map_images(connection: Connection, campaign_id: str) -> dict[str, int]:
    """How many bytes each picture takes, by its id, the largest first."""
    size = func.length(map_images.c.content)
    query = select(map_images.c.id, size).where(map_images.c.campaign_id == campaign_id)
    return dict(connection.execute(query.order_by(size.desc(), map_images.c.id)).all())


def used_map_images(connection: Connection, campaign_id: str) -> set[str]:
    """The ids of the pictures that any event names, undone ones included, or that a fight at the workbench does."""
    used = set[str]()
    for table, column in ((events, events.c.payload), (workbench_results, workbench_results.c.result)):
        query = select(column).where(table.c.campaign_id == campaign_id, column.contains('"image":"'))
        used.update(image_id for stored in connection.scalars(query) for image_id in _NAMED.findall(stored))
    return used


def delete_map_image(connection: Connection, campaign_id: str, image_id: str) -> None:
    """Delete a picture."""
    connection.execute(delete(map_images).filter_by(campaign_id=campaign_id, id=image_id))
