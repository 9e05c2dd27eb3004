"""Battle map images. Each upload is decoded and encoded again, so that nothing but its pixels is ever served."""

import struct
from io import BytesIO
from typing import IO, Literal

from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import ConflictError, InvalidError, NotFoundError, TooLargeError
from lanthorn.operations.campaigns.campaigns import Deleted
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import require_unarchived
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, manages_campaign, reads_campaign
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.combat import map_images
from lanthorn.storage.combat.map_images import MapImage
from lanthorn.storage.core.paging import Window

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF")
# Sharp on a television, and still within what a phone can decode.
_LONGEST_SIDE = 3072
_MEGABYTE = 1024 * 1024


class MapPicture(ResponseModel):
    """A picture as it is kept. Its id goes in a battlefield's `image`."""

    id: str
    width: int
    height: int


class StoredMap(ResponseModel):
    """A picture's size in bytes, and its use: by the fight that is on, by an earlier or a planned one, or by none."""

    id: str
    size: int
    use: Literal["in_play", "used", "unused"]


class StoredMaps(Page[StoredMap]):
    """A campaign's pictures, the largest first, and how many bytes they take of the most that they may."""

    size: int
    most_size: int


class MapDeletion(StrictModel):
    """What the caller agrees to lose."""

    even_if_used: bool = False
    """Delete a picture that a fight has used. If an undo brings that fight back, it has its grid and no picture."""


@operation("POST /campaigns/{campaign_id}/maps", "rpg.sessions.manage", status=201, optional_body=True)
def add_map(runtime: Runtime, caller: Caller, campaign_id: str, file: IO[bytes]) -> MapPicture:
    """Upload a picture to lay under the grid, as the body or as the `file` of a form."""
    with runtime.database.read() as connection:
        require_unarchived(require_campaign(connection, caller, campaign_id))
    content, (width, height) = _as_webp(file.read(limits.MAP_BYTES + 1))
    image = MapImage.of(content)
    picture = MapPicture(id=image.id, width=width, height=height)
    return _store_map(runtime, caller.with_body(picture), campaign_id, image, picture)


@manages_campaign
def _store_map(write: CampaignWrite, image: MapImage, picture: MapPicture) -> MapPicture:
    map_images.add_map_image(write.connection, write.campaign.id, image)
    _make_room(write.connection, write.campaign.id, image.id)
    return picture


@operation("GET /campaigns/{campaign_id}/maps/{image_id}", "rpg.sessions.read")
@reads_campaign
def get_map(read: CampaignRead, image_id: str) -> bytes:
    """Download a map's picture."""
    # A picture's id cannot be guessed, so players get only those that have been put in play.
    if (content := map_images.find_map_image(read.connection, read.campaign.id, image_id)) is None:
        raise NotFoundError("This campaign has no such map.")
    return content


@operation("GET /campaigns/{campaign_id}/maps", "rpg.sessions.manage", "rpg.secrets.read")
@reads_campaign
def list_maps(read: CampaignRead, window: Window) -> StoredMaps:
    """List the campaign's pictures, with the room that each takes and whether a fight has used it."""
    found = _stored_maps(read)
    return StoredMaps.of(found, window, size=sum(it.size for it in found), most_size=limits.MAP_BYTES_IN_CAMPAIGN)


@operation("DELETE /campaigns/{campaign_id}/maps/{image_id}", "rpg.sessions.manage")
@manages_campaign
def delete_map(write: CampaignWrite, image_id: str, request: MapDeletion) -> Deleted:
    """Delete a picture. One that an earlier fight used needs `even_if_used`."""
    require_unarchived(write.campaign)
    use = next((it.use for it in _stored_maps(write) if it.id == image_id), None)
    if use is None:
        raise NotFoundError("This campaign has no such map.")
    if use == "in_play":
        raise ConflictError("That picture lies under the fight that is on. Remove it first.", code="map_in_play")
    if use == "used" and not request.even_if_used:
        raise ConflictError(
            "A fight has used that picture, and an undo could bring the fight back without it. "
            "To delete it anyway, send even_if_used=true.",
            code="map_used",
        )
    map_images.delete_map_image(write.connection, write.campaign.id, image_id)
    return Deleted(id=image_id)


def require_image(read: CampaignRead, image_id: str | None) -> None:
    """Refuse a battlefield that names a picture which the campaign does not have."""
    if image_id and not map_images.has_map_image(read.connection, read.campaign.id, image_id):
        raise InvalidError("image: this campaign has no such map. Upload it first.")


def _stored_maps(read: CampaignRead) -> list[StoredMap]:
    in_play = fight.battlefield.image if (fight := read.state.game.table.encounter) else None
    used = map_images.used_map_images(read.connection, read.campaign.id)
    return [
        StoredMap(id=key, size=size, use="in_play" if key == in_play else "used" if key in used else "unused")
        for key, size in map_images.sizes_of_map_images(read.connection, read.campaign.id).items()
    ]


def _make_room(connection: Connection, campaign_id: str, new_id: str) -> None:
    """Delete as few of the pictures that no fight has used as will keep the campaign within its quota."""
    sizes = map_images.sizes_of_map_images(connection, campaign_id)
    if (excess := sum(sizes.values()) - limits.MAP_BYTES_IN_CAMPAIGN) <= 0:
        return
    needed = {new_id, *map_images.used_map_images(connection, campaign_id)}
    for image_id in (it for it in sizes if it not in needed):
        map_images.delete_map_image(connection, campaign_id, image_id)
        if (excess := excess - sizes[image_id]) <= 0:
            return
    raise TooLargeError(
        f"A campaign's maps can take {limits.MAP_BYTES_IN_CAMPAIGN // _MEGABYTE} MB in all. "
        "Delete the pictures of some earlier fights to make room."
    )


def _as_webp(sent: bytes) -> tuple[bytes, tuple[int, int]]:
    from PIL import Image, ImageOps  # Few evenings need it, and every start would pay for it.

    if len(sent) > limits.MAP_BYTES:
        raise TooLargeError(f"A map can have at most {limits.MAP_BYTES // _MEGABYTE} MB. Save it as a JPEG.")
    too_many = TooLargeError(f"A map can have at most {limits.MAP_PIXELS // 10**6} million pixels. Scale it down.")
    try:
        with Image.open(BytesIO(sent), formats=_FORMATS) as opened:
            if opened.width * opened.height > limits.MAP_PIXELS:
                raise too_many
            opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_many from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error) as error:
        raise InvalidError("This is not a whole picture. A map is a PNG, JPEG, WebP, AVIF, GIF or BMP file.") from error
    if picture.mode.startswith("I"):  # Sixteen bits of grey would be clipped to white.
        picture = picture.convert("I").point(lambda grey: grey / 256)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    picture.save(encoded := BytesIO(), "WEBP", quality=85, method=2)
    return encoded.getvalue(), picture.size
