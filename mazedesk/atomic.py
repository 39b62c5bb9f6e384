"""Writes files so that each is either whole and new, or as it was before."""

import errno
import os
import shutil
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
    """All or none: each is written beside its place first, and a failure puts the old ones back."""
    targets: dict[Path, Path] = {}
    drafts: dict[Path, Path] = {}
    copies: dict[Path, Path] = {}
    replaced: list[Path] = []
    try:
        for path, content in contents.items():
            # Through a symbolic link, not over it.
            targets[path] = target = Path(os.path.realpath(path))
            drafts[path] = _beside(target)
            _write_draft(drafts[path], target, content)
        # Nothing can fail after the last one, so it needs no copy.
        for path in list(contents)[:-1]:
            if targets[path].exists():
                copies[path] = _beside(targets[path])
                shutil.copy2(targets[path], copies[path])
        for path, draft in drafts.items():
            os.replace(draft, targets[path])
            replaced.append(path)
    except BaseException as error:
        stranded = [_put_back(targets[each], copies.pop(each, None)) for each in replaced]
        if isinstance(error, OSError | ValueError):
            message = " ".join([str(cannot_write(path, error)), *filter(None, stranded)])
            raise OutputError(message) from error
        raise
    finally:
        for spare in (*drafts.values(), *copies.values()):
            with suppress(OSError):
                spare.unlink()


def _beside(target: Path) -> Path:
    return target.with_name(f".mazedesk-{os.urandom(6).hex()}.part")


def _put_back(target: Path, copy: Path | None) -> str:
    """Gives a sentence for the user if even this fails."""
    try:
        if copy:
            os.replace(copy, target)
        else:
            target.unlink()
    except OSError:
        kept = tr("The earlier one is kept as {path}.", path=copy) if copy else ""
        return f"{tr('{name} was written.', name=target.name)} {kept}".strip()
    return ""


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
