"""Writes the tables of widths that stand beside the bundled typeface."""

import json

from reportlab.pdfbase.ttfonts import TTFontFile

from mazedesk.fonts.andika import font_file

if __name__ == "__main__":
    for font in map(font_file, (False, True)):
        widths = sorted(TTFontFile(str(font)).charWidths.items())
        table = {chr(point): width / 1000 for point, width in widths if 0 < point < 0xFFFF}
        font.with_suffix(".json").write_text(json.dumps(table, separators=(",", ":")) + "\n")
