"""Writes files so that each is either whole and new, or as it was before."""

import errno
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from mazedesk.errors import MazeError, OutputError
from mazedesk.language import phrase, tr

_CAUSES = {
    errno.ENOSPC: phrase("the disk is full"),
    errno.ENOENT: phrase("its folder does not exist"),
    errno.ENOTDIR: phrase("its folder does not exist"),
    errno.EACCES: phrase("it is read-only, or open in another program"),
    errno.EPERM: phrase("it is read-only, or open in another program"),
    errno.EROFS: phrase("the disk is read-only"),
    errno.EISDIR: phrase("a folder has that name"),
    errno.ENAMETOOLONG: phrase("the name is too long"),
}


def check_distinct(paths: Sequence[Path]) -> None:
    places = [os.path.normcase(os.path.realpath(path)) for path in paths]
    for path, place in zip(paths, places, strict=True):
        if places.count(place) > 1:
            raise MazeError(tr("{path} is given twice. Each file needs its own name.", path=path))


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Writes them all beside their places first, so that a failure replaces none of them."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            # Through a symbolic link, not over it.
            target = Path(os.path.realpath(path))
            drafts[path] = target.with_name(f".mazedesk-{os.urandom(6).hex()}.part")
            _write_draft(drafts[path], target, content)
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def cannot_write(path: Path, error: Exception) -> OutputError:
    known = _CAUSES.get(getattr(error, "errno", 0))
    cause = tr(known) if known else str(getattr(error, "strerror", None) or error).lower()
    return OutputError(tr("Could not write {path}: {cause}.", path=path, cause=cause))


def _write_draft(draft: Path, target: Path, content: bytes) -> None:
    if target.is_dir():
        raise OSError(errno.EISDIR, "")
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "")
    if not _write_then_name(draft, content):
        with draft.open("xb") as file:
            _fill(file, content)
    if target.exists():
        with suppress(OSError):  # memory sticks have no permissions to keep
            draft.chmod(target.stat().st_mode)


def _write_then_name(draft: Path, content: bytes) -> bool:
    """Where a file can be written before it has a name, a kill leaves no half of one behind."""
    if sys.platform == "linux":
        with suppress(OSError):
            handle = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
            with open(handle, "wb") as file:
                _fill(file, content)
                # Python follows the link in /proc only when it is given a descriptor as well.
                os.link(f"/proc/self/fd/{handle}", draft, src_dir_fd=handle)
            return True
    return False


def _fill(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
