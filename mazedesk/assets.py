"""Finds the files under resources/, whether run from a checkout, a wheel or a bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def resource(*parts: str) -> Path:
    installed = _PACKAGE / "_resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def license_file() -> Path:
    return (
        resource("LICENSE") if (_PACKAGE / "_resources").is_dir() else _PACKAGE.parent / "LICENSE"
    )
