"""Gathers our license, and that of everything else in the bundle."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from contents import ROOT, libraries
from debian import package_holding

_LICENSES = ROOT / "packaging" / "licenses"
_LICENSE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels hold no license text.
_QT_LIBRARIES = ("pyside6_essentials", "shiboken6")
_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

MazeDesk uses Qt, PySide6 and Shiboken6 unchanged, under the GNU Lesser General Public License,
version 3, which follows together with the GNU General Public License that it builds on. They are
separate shared libraries in the folders PySide6 and shiboken6, and you may replace them.

Their source code: https://download.qt.io/official_releases/
The code from others within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
Portions are copyright the FreeType Project, and based in part on the work of the Independent JPEG
Group."""


def notices(system_libraries: Sequence[Path]) -> str:
    parts = _read(ROOT / "LICENSE")
    parts += ["MazeDesk includes the following software and fonts, each under its own license."]
    for title, texts in _sections(system_libraries):
        if not texts:
            sys.exit(f"No license text was found for {title}.")
        parts += [f"{'=' * 78}\n{title}\n{'=' * 78}", *texts]
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"


def _sections(system_libraries: Sequence[Path]) -> Iterator[tuple[str, list[str]]]:
    qt_texts = _read(_LICENSES / "LGPL-3.0.txt", _LICENSES / "GPL-3.0.txt")
    yield f"Qt, PySide6 and Shiboken6 {metadata.version('shiboken6')}", [_QT, *qt_texts]
    yield "ICU, which Qt uses", _read(_LICENSES / "ICU.txt")
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = _read(*(Path(folder, "LICENSE.txt") for folder in folders))
    yield f"Python {platform.python_version()}", python[:1]
    for library in [*libraries(), metadata.distribution("pyinstaller")]:
        if library.name.lower() not in _QT_LIBRARIES:
            yield f"{library.name} {library.version}", _read(*_license_files(library))
    for path in sorted((ROOT / "resources" / "fonts").glob("*-OFL.txt")):
        yield f"The font {path.name.removesuffix('-OFL.txt')}", _read(path)
    for path in sorted(system_libraries):
        yield path.name, _read(Path("/usr/share/doc", package_holding(path), "copyright"))


def _license_files(library: metadata.Distribution) -> list[Path]:
    own = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
    return [Path(file.locate()) for file in own if _LICENSE_FILE.search(str(file))]


def _read(*paths: Path) -> list[str]:
    return [path.read_text(encoding="utf-8", errors="replace") for path in paths if path.is_file()]
