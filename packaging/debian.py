"""Wraps the Linux bundle as a .deb, whose Depends are read from the bundle's own binaries."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import icons
from contents import IDENTIFIER, ROOT

from mazedesk import system_libraries
from mazedesk.version import VERSION

_FILES = ROOT / "packaging" / "linux"
# Qt passes over this plugin where GTK is missing.
_OPTIONAL = "libqgtk3.so"
_KNOWN_PACKAGES = system_libraries.ALL | system_libraries.WAYLAND
_CONTROL = """\
Package: mazedesk
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: fonts-noto-core, xdg-utils
Section: education
Priority: optional
Description: makes mazes to print and to play
 MazeDesk prints worksheets with their answers, makes graded puzzle books,
 and lets you solve mazes on screen. It works offline.
"""


def build_deb(bundle: Path, stage: Path, folder: Path) -> Path:
    shutil.rmtree(stage, ignore_errors=True)
    shutil.copytree(bundle, stage / "usr/lib/mazedesk", symlinks=True)
    add_desktop_files(stage)
    notices = bundle / "_internal/mazedesk/_resources/THIRD-PARTY-NOTICES.txt"
    shutil.copyfile(notices, _placed(stage, "usr/share/doc/mazedesk/copyright"))
    _placed(stage, "usr/bin/mazedesk").symlink_to("../lib/mazedesk/mazedesk")
    for path in stage.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    architecture = _output("dpkg", "--print-architecture")
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        maintainer=_maintainer(),
        kibibytes=folder_size(stage) // 1024,
        depends=", ".join(_depends(bundle)),
    )
    _placed(stage, "DEBIAN/control").write_text(control, encoding="utf-8")
    package = folder / f"mazedesk_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", stage, package)
    return package


def add_desktop_files(stage: Path) -> None:
    """The menu entry with its link handler, the icons and the AppStream data."""
    share = stage / "usr/share"
    shutil.copyfile(_FILES / "mazedesk.desktop", _placed(share, "applications/mazedesk.desktop"))
    metainfo = f"{IDENTIFIER}.metainfo.xml"
    shutil.copyfile(_FILES / metainfo, _placed(share, f"metainfo/{metainfo}"))
    shutil.copyfile(icons.SVG, _placed(share, "icons/hicolor/scalable/apps/mazedesk.svg"))
    for side in icons.SIDES:
        icons.rendered(side).save(_placed(share, f"icons/hicolor/{side}x{side}/apps/mazedesk.png"))


def folder_size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def package_holding(library: Path) -> str:
    """The installed package that a library comes from."""
    # By its last folder and name, since dpkg may know it under /lib or under /usr/lib.
    real = library.resolve()
    return _output("dpkg-query", "--search", f"*/{real.parent.name}/{real.name}").split(":")[0]


def _depends(bundle: Path) -> list[str]:
    binaries = [path for path in bundle.rglob("*.so*") if path.name != _OPTIONAL]
    files = [path for path in binaries if not path.is_symlink()]
    headers = _output("objdump", "--private-headers", bundle / "mazedesk", *files)
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) | system_libraries.ALL.keys()
    needed -= {path.name for path in binaries}
    packages = {_KNOWN_PACKAGES[name] for name in needed & _KNOWN_PACKAGES.keys()}
    listing = _output("/sbin/ldconfig", "--print-cache")
    installed = dict(reversed(re.findall(r"(\S+) \(.*\) => (\S+)", listing)))
    for name in needed - _KNOWN_PACKAGES.keys():
        if name not in installed:
            sys.exit(f"The bundle needs {name}, which is neither in it nor installed.")
        # Newer releases add "t64" to some names, and still answer to the old ones.
        packages.add(package_holding(Path(installed[name])).removesuffix("t64"))
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages - {"libc6"})]


def _maintainer() -> str:
    """The author of the last commit, where there is one."""
    try:
        return _output("git", "-C", ROOT, "log", "-1", "--format=%an <%ae>")
    except (OSError, subprocess.CalledProcessError):
        return "MazeDesk"


def _placed(folder: Path, name: str) -> Path:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()
