"""Renders the icon in the forms that each system wants.

Run it after changing resources/icons/mazedesk.svg, to remake the PNG that the window loads.
"""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources" / "icons" / "mazedesk.svg"
SIDES = (16, 24, 32, 48, 64, 128, 256)


def rendered(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def write_ico(path: Path) -> Path:
    *smaller, largest = map(rendered, SIDES)
    largest.save(path, sizes=[(side, side) for side in SIDES], append_images=smaller)
    return path


def write_installer_panel(path: Path) -> Path:
    """The side of the Windows installer's first and last pages, at twice its usual size."""
    panel, icon = Image.new("RGB", (328, 628), "#eceff4"), rendered(208)
    panel.paste(icon, (60, 60), icon)
    panel.save(path)
    return path


def write_icns(path: Path) -> Path:
    *smaller, largest = map(rendered, (32, 64, 128, 256, 512, 1024))
    largest.save(path, append_images=smaller)
    return path


if __name__ == "__main__":
    rendered(256).save(SVG.with_suffix(".png"), optimize=True)
