"""Finds the terminal in a photograph, and compares it with the picture that it should show."""

from PIL import Image, ImageChops


def magenta_mask(photo: Image.Image) -> Image.Image:
    difference = ImageChops.difference(photo, Image.new("RGB", photo.size, (255, 0, 255)))
    return largest_channel(difference).point(lambda level: 255 * (level < 70))


def largest_channel(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def share_set(mask: Image.Image) -> float:
    return 1 - float(mask.histogram()[0] / (mask.width * mask.height))


def share_different(photo: Image.Image, recorded: Image.Image, tolerance: int) -> float:
    """The share of patches, each about two cells square, whose average colours differ."""
    patches = (40, 12)
    difference = ImageChops.difference(
        photo.resize(patches, Image.BOX), recorded.resize(patches, Image.BOX)
    )
    return share_set(largest_channel(difference).point(lambda level: level > tolerance))


def share_unequal(photo: Image.Image, recorded: Image.Image) -> float:
    """The share of pixels that differ by more than the terminal's rounding."""
    if photo.size != recorded.size:
        return 1
    difference = ImageChops.difference(photo, recorded)
    return share_set(largest_channel(difference).point(lambda level: level > 8))
