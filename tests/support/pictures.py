"""Pictures as people save them."""

from io import BytesIO

from PIL import Image


def picture(kind="PNG", size=(120, 80), mode="RGB", colour="teal", **options) -> bytes:
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()
