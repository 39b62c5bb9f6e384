"""Builds the bundle and this system's installers into dist/.

Run it as `python3 packaging/run.py build`.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from contents import ROOT
from debian import build_deb, folder_size

from mazedesk.version import VERSION

MOST_BYTES = 150_000_000
DIST = ROOT / "dist"
WORK = ROOT / "build"


def build_bundle() -> Path:
    spec = ROOT / "packaging" / "mazedesk.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK]
    run(sys.executable, "-m", "PyInstaller", *options, spec)
    bundle = DIST / ("MazeDesk.app" if sys.platform == "darwin" else "MazeDesk")
    if sys.platform != "darwin":  # a signed bundle may not be added to
        shutil.copyfile(ROOT / "LICENSE", bundle / "LICENSE.txt")
    if sys.platform == "linux":
        # Only Python's own files: stripping damages libraries that a wheel's tools have patched.
        own = [*bundle.glob("_internal/libpython*"), *bundle.rglob("lib-dynload/*.so")]
        for path in own:
            run("strip", "--strip-unneeded", path)
    size = folder_size(bundle)
    print(f"{bundle}: {size:,} bytes")
    if size > MOST_BYTES:
        sys.exit(f"The bundle may not be larger than {MOST_BYTES:,} bytes.")
    return bundle


def linux_packages(bundle: Path) -> list[Path]:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    archive = DIST / f"MazeDesk-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=4) as file:
        file.add(bundle, bundle.name, filter=anonymous)
    if not shutil.which("dpkg-deb"):
        print("No .deb was made, because dpkg-deb is not installed.")
        return [archive]
    return [archive, build_deb(bundle, WORK / "deb", DIST)]


def windows_packages(bundle: Path) -> list[Path]:
    name = f"MazeDesk-{VERSION}-windows"
    archive = Path(shutil.make_archive(str(DIST / name), "zip", DIST, bundle.name))
    roots = ("%ProgramFiles(x86)%", "%ProgramFiles%", r"%LocalAppData%\Programs")
    found = [path for root in roots for path in Path(os.path.expandvars(root)).glob("Inno Setup*")]
    compiler = shutil.which("iscc", path=os.pathsep.join([*map(str, found), *os.get_exec_path()]))
    if not compiler:
        sys.exit(f"{archive} is ready, but the installer needs Inno Setup 6.3 or newer.")
    values = {"Version": VERSION, "Bundle": bundle, "Icon": WORK / "mazedesk" / "mazedesk.ico"}
    defines = [f"/D{key}={value}" for key, value in values.items()]
    script = ROOT / "packaging" / "windows" / "mazedesk.iss"
    run(compiler, "/Q", f"/O{DIST}", f"/F{name}-setup", *defines, script)
    return [archive, DIST / f"{name}-setup.exe"]


def macos_packages(bundle: Path) -> list[Path]:
    stage = WORK / "dmg"
    shutil.rmtree(stage, ignore_errors=True)
    # Unlike a plain copy, ditto keeps the links and attributes that the signature covers.
    run("ditto", bundle, stage / bundle.name)
    shutil.copyfile(ROOT / "LICENSE", stage / "LICENSE.txt")
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"MazeDesk-{VERSION}-macos-{platform.machine()}.dmg"
    settings = ["-volname", "MazeDesk", "-fs", "HFS+", "-format", "UDZO", "-ov"]
    run("hdiutil", "create", *settings, "-srcfolder", stage, image)
    return [image]


def run(*command: object) -> None:
    if subprocess.call([str(word) for word in command]):
        sys.exit(f"The build stopped, because {command[0]} failed.")


def main() -> None:
    argparse.ArgumentParser(prog="run.py build", description=__doc__).parse_args()
    # Every user of the computer must be able to read what is installed.
    os.umask(0o022)
    packagers = {"linux": linux_packages, "win32": windows_packages, "darwin": macos_packages}
    for path in packagers[sys.platform](build_bundle()):
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
