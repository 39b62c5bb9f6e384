"""One star, saved in the ways that people's pictures come."""

import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIDE = 400
CLEAR = (0, 0, 0, 0)


def corners(radius=130, x=200, y=210):
    return [
        (
            x + radius * (0.45 if step % 2 else 1) * math.sin(step * math.pi / 5),
            y - radius * (0.45 if step % 2 else 1) * math.cos(step * math.pi / 5),
        )
        for step in range(10)
    ]


def page(paper="white", mode="RGB"):
    return Image.new(mode, (SIDE, SIDE), paper)


def star(image, color="navy", line=0, **place):
    points = corners(**place)
    if line:
        ImageDraw.Draw(image).line([*points, *points[:2]], color, line, joint="curve")
    else:
        ImageDraw.Draw(image).polygon(points, color)
    return image


def card(image, color=None, inset=20, radius=0, **border):
    box = (inset, inset, SIDE - 1 - inset, SIDE - 1 - inset)
    ImageDraw.Draw(image).rounded_rectangle(box, radius, color, **border)
    return image


def patch(image, color, *boxes):
    for box in boxes:
        image.paste(color, box)
    return image


def grain(image, strength=12):
    noise = Image.frombytes("L", image.size, random.Random(1).randbytes(image.width * image.height))
    return ImageChops.subtract(image, noise.point(lambda v: v * strength // 255).convert("RGB"))


def photographed(image, light=None, darkest=140):
    light = light or Image.linear_gradient("L").rotate(90)
    shade = light.resize(image.size).point(lambda v: 245 - v * (245 - darkest) // 255)
    return grain(ImageChops.multiply(image, shade.convert("RGB")).filter(ImageFilter.BoxBlur(0.6)))


def on_a_table(image):
    sheet = image.resize((300, 300), Image.Resampling.BOX).convert("RGBA")
    sheet = sheet.rotate(7, Image.Resampling.BILINEAR, expand=True)
    table = grain(page("saddlebrown"), 30)
    table.paste(sheet, (30, 35), sheet)
    return table


def checkered():
    squares = range(0, SIDE, 16)
    boxes = [(x, y, x + 16, y + 16) for x in squares for y in squares if (x + y) % 32]
    return patch(page(), "#ccc", *boxes)


def ruled():
    return patch(page(), "#bcd8f0", *((0, y, SIDE, y + 2) for y in range(10, SIDE, 20)))


def dashed():
    image = card(page(), outline="black", width=3)
    gaps = range(30, SIDE - 30, 20)
    patch(image, "white", *((at, 0, at + 6, SIDE) for at in gaps))
    return patch(image, "white", *((0, at, SIDE, at + 6) for at in gaps))


RASTERS = {
    "plain.tiff": lambda: star(page()),
    "plain.avif": lambda: star(page()),
    "plain.tga": lambda: star(page()),
    "plain.ico": lambda: star(page(CLEAR, "RGBA")),
    "float.tiff": lambda: star(page(1.0, "F"), 0),
    "grainy.jpg": lambda: grain(star(page(), "gold"), 25),
    "faint-pixel.png": lambda: patch(star(page("white", "RGBA")), (255, 255, 255, 9), (0, 0, 1, 1)),
    "clear-strip.png": lambda: patch(star(page("white", "RGBA")), CLEAR, (0, 0, SIDE, 12)),
    "watermark.png": lambda: patch(star(page("white", "RGBA")), (9, 9, 9, 60), (20, 20, 120, 50)),
    "translucent.png": lambda: patch(
        star(page(CLEAR, "RGBA"), (255, 0, 0, 70)), "red", (200, 200, 203, 203)
    ),
    "thin-frame.png": lambda: star(card(page(), outline="black", width=2), "black", 2),
    "thick-frame.png": lambda: star(card(page(), outline="brown", width=30), "gold"),
    "edge-frame.png": lambda: star(card(page(), inset=0, outline="black", width=4), "red"),
    "double-frame.png": lambda: star(
        card(card(page(), outline="black", width=4), inset=34, outline="black"), "black", 3
    ),
    "dashed-frame.png": lambda: star(dashed(), "black", 3),
    "clear-frame.png": lambda: star(
        card(page(CLEAR, "RGBA"), outline="black", width=3), "black", 3
    ),
    "titled-frame.png": lambda: patch(
        star(card(page(), inset=40, outline="black", width=2)), "black", (120, 8, 280, 20)
    ),
    "white-card.png": lambda: star(card(page(CLEAR, "RGBA"), "white", radius=30), "orange"),
    "app-icon.png": lambda: star(card(page(CLEAR, "RGBA"), "teal", radius=80), "white"),
    "blue-card.jpg": lambda: star(card(page(), "skyblue", radius=16), "yellow"),
    "white-on-card.png": lambda: star(card(page(), "crimson"), "white"),
    "letterbox.jpg": lambda: patch(star(page()), "black", (0, 0, SIDE, 50), (0, 350, SIDE, SIDE)),
    "badge.png": lambda: star(card(page(CLEAR, "RGBA"), "purple", radius=180), "gold"),
    "round-frame.png": lambda: star(card(page(), radius=180, outline="black", width=4), "black", 4),
    "icon.png": lambda: star(page(CLEAR, "RGBA"), "black", 14),
    "bold-icon.png": lambda: star(page(), "black", 24),
    "small-icon.png": lambda: star(page(CLEAR, "RGBA"), "black", 24).reduce(10),
    "scanner-edge.jpg": lambda: patch(star(page(), "black", 3), "#333", (0, 0, 6, SIDE)),
    "cmyk.tiff": lambda: star(page()).convert("CMYK"),
    "fax.tiff": lambda: star(page(), "black", 3).convert("1"),
    "side-light.jpg": lambda: photographed(star(page(), "#333", 3)),
    "pencil.jpg": lambda: photographed(star(page(), "#999", 2)),
    "vignette.jpg": lambda: photographed(star(page(), "blue", 5), Image.radial_gradient("L"), 90),
    "crayon.jpg": lambda: photographed(star(page(), "orange"), darkest=120),
    "table.jpg": lambda: photographed(on_a_table(star(page(), "#222", 4)), darkest=180),
    "checkered.png": lambda: star(checkered(), "red"),
    "ruled.jpg": lambda: star(ruled(), "#223", 3),
}

_POINTS = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners())
_STAR = f'<polygon points="{_POINTS}" {{}}/>'.format
_FULL = '<rect width="400" height="400" {}/>'.format
SVGS = {
    "clip.svg": f'<clipPath id="c">{_STAR("")}</clipPath>' + _FULL('clip-path="url(#c)"'),
    "mask.svg": '<mask id="m">' + _STAR('fill="#fff"') + "</mask>" + _FULL('mask="url(#m)"'),
    "hsl.svg": _STAR('fill="none" stroke="hsla(200,50%,20%,.8)" stroke-width="3"'),
    "icon.svg": _STAR(
        'fill="none" stroke="currentColor" stroke-width="20" stroke-linejoin="round"'
    ),
    "card.svg": _FULL('rx="30" fill="#fff"') + _STAR('fill="gold"'),
    "gradient-card.svg": '<linearGradient id="g"><stop stop-color="pink"/>'
    '<stop offset="1" stop-color="blue"/></linearGradient>'
    + _FULL('rx="40" fill="url(#g)"')
    + _STAR('fill="#fff"'),
    "classes.svg": "<style>g > .a { fill: none; stroke: red; stroke-dasharray: 20 }</style><g>"
    + _STAR('class="a"')
    + "</g>",
    "pattern.svg": '<pattern id="p" width="9" height="9" patternUnits="userSpaceOnUse">'
    '<rect width="9" height="9" fill="red"/></pattern>' + _STAR('fill="url(#p)"'),
    "shadow.svg": '<filter id="f"><feDropShadow dx="25" dy="25"/></filter>'
    + _STAR('style="filter: url(#f)"'),
    "nested.svg": '<svg x="9" width="200" height="200" viewBox="0 0 400 400">'
    + _STAR("")
    + "</svg>",
    "symbol.svg": f'<symbol id="s">{_STAR("")}</symbol><use href="#s"/>',
}


def saved(folder, name):
    path = folder / name
    if name in SVGS:
        opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">'
        path.write_text(f"{opening}{SVGS[name]}</svg>", encoding="utf-8")
    else:
        RASTERS[name]().save(path)
    return path
