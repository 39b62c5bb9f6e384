# PyInstaller's recipe for Linux, Windows and macOS. `python3 packaging/run.py build` runs it.

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import contents
import icons
from mazedesk.version import VERSION
from notices import NOTICES, notices

work = Path(workpath)
analysis = Analysis(
    ["entry.py"],
    pathex=[str(contents.ROOT)],
    datas=[(str(contents.ROOT / "resources"), "mazedesk/_resources")],
    hiddenimports=contents.own_modules(),
    excludes=contents.excluded_modules(),
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(*entry[:2])]
datas = [entry for entry in analysis.datas if contents.is_wanted(*entry[:2])]

compiled = [(name, source) for name, source, kind in binaries if kind != "SYMLINK"]
notices_file = work / NOTICES
notices_file.write_text(notices(compiled), encoding="utf-8")
datas.append((str(Path("mazedesk/_resources", notices_file.name)), str(notices_file), "DATA"))

modules = PYZ(analysis.pure)


def program(name, **settings):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **settings)


def windows_version():
    """Gives the name that the task bar, and a browser's "Open with", show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": "The MazeDesk authors",
        "FileDescription": "MazeDesk",
        "ProductName": "MazeDesk",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english])],
    )


if sys.platform == "win32":
    # A program there either has a console or has none, and case does not tell names apart.
    looks = {"icon": str(icons.write_ico(work / "mazedesk.ico")), "version": windows_version()}
    icons.write_installer_panel(work / "panel.bmp")
    programs = [program("mazedesk", **looks), program("mazedeskw", console=False, **looks)]
else:
    # argv_emulation stays off: Qt receives the links and files that macOS sends.
    programs = [program("mazedesk", console=sys.platform != "darwin")]

folder = COLLECT(*programs, binaries, datas, name="MazeDesk", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="MazeDesk.app",
        icon=str(icons.write_icns(work / "mazedesk.icns")),
        bundle_identifier=contents.IDENTIFIER,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleLocalizations": list(contents.LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.education",
            "LSMinimumSystemVersion": contents.OLDEST_MACOS,
            "NSPrincipalClass": "NSApplication",
            "CFBundleURLTypes": [
                {
                    "CFBundleURLName": contents.IDENTIFIER,
                    "CFBundleURLSchemes": ["mazedesk"],
                    "CFBundleTypeRole": "Viewer",
                }
            ],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Saved maze",
                    "CFBundleTypeRole": "Viewer",
                    # Offered under Open With, but never the default for these types.
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": [
                        "com.adobe.pdf",
                        "public.json",
                        "public.png",
                        "public.svg-image",
                    ],
                }
            ],
        },
    )
