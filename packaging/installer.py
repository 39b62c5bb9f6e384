"""Wraps the Windows bundle as an installer and a zip file, in dist/.

It needs NSIS and the standard library only, so that it can run on Linux beside a build under Wine.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from mazedesk.version import VERSION

_SCRIPT = Path(__file__).resolve().parent / "windows" / "mazedesk.nsi"
_DIST = _SCRIPT.parents[2] / "dist"


def windows_packages(bundle: Path, pictures: Path, folder: Path = _DIST) -> list[Path]:
    name = folder / f"MazeDesk-{VERSION}-windows"
    archive = Path(shutil.make_archive(str(name), "zip", bundle.parent, bundle.name))
    usual = [
        os.path.expandvars(rf"%{root}%\NSIS") for root in ("ProgramFiles(x86)", "ProgramFiles")
    ]
    compiler = shutil.which("makensis", path=os.pathsep.join([*os.get_exec_path(), *usual]))
    if not compiler:
        sys.exit(f"{archive} is ready, but the installer needs NSIS 3.08 or newer.")
    setup = Path(f"{name}-setup.exe")
    values = {
        "VERSION": VERSION,
        "FILES": bundle / "*",
        "LICENSE": bundle / "LICENSE.txt",
        "KIBIBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ICON": pictures / "mazedesk.ico",
        "PANEL": pictures / "panel.bmp",
        "SETUP": setup,
    }
    defines = [f"-D{key}={value}" for key, value in values.items()]
    if subprocess.call([compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(_SCRIPT)]):
        sys.exit("The build stopped, because makensis failed.")
    return [archive, setup]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="the folder that holds mazedesk.exe")
    parser.add_argument("pictures", type=Path, help="the folder that holds mazedesk.ico")
    given = parser.parse_args()
    for path in windows_packages(given.bundle.resolve(), given.pictures.resolve()):
        print(f"{path}: {path.stat().st_size:,} bytes")
