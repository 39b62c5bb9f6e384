import errno
import os
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from mazedesk.atomic import cannot_write, fault_in_windows_name, write_file, write_files
from mazedesk.errors import OutputError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "maze.pdf").write_bytes(b"old")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def has_unnamed_files(folder):
    try:
        os.close(os.open(folder, os.O_TMPFILE | os.O_WRONLY))
    except (AttributeError, OSError):
        return False
    return True


def write_in_another_process(path, preparation):
    script = f"""
import os, pathlib, resource, signal, sys
from mazedesk.atomic import write_file
{preparation}
try:
    write_file(pathlib.Path(sys.argv[1]), bytes(100_000))
except Exception as error:
    print(type(error).__name__, error)
"""
    command = [sys.executable, "-B", "-c", script, str(path)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["my maze (1).pdf", "迷路 متاهة.pdf", "-x & %s.pdf", "n" * 120])
def test_odd_names(tmp_path, name):
    write_file(tmp_path / name, b"one")
    write_file(tmp_path / name, b"two")
    assert contents(tmp_path) == {name: b"two"}


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("gone/maze.pdf", "its folder does not exist"),
        ("maze.pdf/maze.pdf", "its folder does not exist"),
        (".", "a folder has that name"),
        ("n" * 300, "the name is too long"),
        ("a\0b", "null"),
    ],
)
def test_impossible_places(old, place, cause):
    with pytest.raises(OutputError, match=cause):
        write_file(old.parent / place, b"new")
    assert contents(old.parent) == {"maze.pdf": b"old"}


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("3:30.pdf", "Windows does not allow “:” in a name"),
        ("10:30.pdf", "Windows does not allow “:” in a name"),
        ("Q:A.pdf", "Windows does not allow “:” in a name"),
        ("C:/mazes/why?.pdf", "Windows does not allow “?” in a name"),
        ("a|b/maze.pdf", "Windows does not allow “|” in a name"),
        ("con.pdf", "Windows keeps the name “con” for itself"),
        ("mazes/NUL", "Windows keeps the name “NUL” for itself"),
        ("C:/mazes/conga line.pdf", ""),
        ("//server/share/maze.pdf", ""),
        ("//?/C:/mazes/maze.pdf", ""),
        ("../3.30.pdf", ""),
    ],
)
def test_names_that_windows_refuses(name, fault):
    assert fault_in_windows_name(PureWindowsPath(name)) == fault


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere these are good names")
@pytest.mark.parametrize("name", ["10:30.pdf", "maze.pdf:x.pdf", "why?.pdf", "nul.pdf"])
def test_windows_writes_nothing_under_such_a_name(old, name):
    with pytest.raises(OutputError, match=": Windows "):
        write_file(old.parent / name, b"new")
    assert contents(old.parent) == {"maze.pdf": b"old"}


def test_a_memory_stick_that_refuses_a_colon(tmp_path):
    refusal = cannot_write(tmp_path / "10:30.pdf", OSError(errno.EINVAL, "Invalid argument"))
    assert str(refusal).endswith("does not allow “:” in a name.")


def test_a_full_disk(old, monkeypatch):
    def fill_up(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(OutputError, match="the disk is full"):
        write_file(old, b"new")
    assert contents(old.parent) == {"maze.pdf": b"old"}


@posix_only
def test_a_write_that_the_system_cuts_short(old):
    done = write_in_another_process(old, "resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))")
    assert done.stdout.startswith(f"OutputError Could not write {old}")
    assert contents(old.parent) == {"maze.pdf": b"old"}


@posix_only
@pytest.mark.parametrize("locked", [".", "maze.pdf"])
def test_read_only(old, locked):
    old.parent.chmod(0o777)
    old.chmod(0o666)
    (old.parent / locked).chmod(0o555)
    # Root may write anywhere, so it steps down. The folder's parents are closed to other users.
    preparation = f"os.chdir({str(old.parent)!r}); os.path.realpath = str"
    preparation += "; os.getuid() or os.setuid(1)"
    assert "read-only" in write_in_another_process(old.name, preparation).stdout
    assert contents(old.parent) == {"maze.pdf": b"old"}
    old.parent.chmod(0o700)


@posix_only
def test_a_kill_in_mid_write_leaves_the_old_file(old):
    kill = "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)"
    assert write_in_another_process(old, kill).returncode == -9
    assert old.read_bytes() == b"old"
    drafts = [path.name for path in old.parent.iterdir() if path != old]
    assert all(name.startswith(".") for name in drafts)
    assert not (drafts and has_unnamed_files(old.parent))


def test_one_failure_replaces_none(old):
    with pytest.raises(OutputError, match="answers"):
        write_files({old: b"new", old.parent / "gone" / "answers.pdf": b"new"})
    assert contents(old.parent) == {"maze.pdf": b"old"}


def refuse_to_replace(monkeypatch, is_locked):
    """As Windows does while a viewer has the file open."""
    replace = os.replace

    def replace_unless_locked(source, target):
        if is_locked(target):
            raise PermissionError(errno.EACCES, "")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_unless_locked)


def test_a_late_failure_puts_the_earlier_files_back(old, monkeypatch):
    (answers := old.with_name("answers.pdf")).write_bytes(b"old answers")
    refuse_to_replace(monkeypatch, lambda target: target.name == "answers.pdf")
    with pytest.raises(OutputError, match=r"answers\.pdf: it is read-only, or open in another"):
        write_files({old: b"new", old.with_name("list.csv"): b"new", answers: b"new"})
    assert contents(old.parent) == {"maze.pdf": b"old", "answers.pdf": b"old answers"}


def test_a_file_that_cannot_be_put_back_is_kept_and_named(old, monkeypatch):
    refuse_to_replace(monkeypatch, lambda _: old.read_bytes() == b"new")
    with pytest.raises(OutputError, match="The earlier one is kept as") as refusal:
        write_files({old: b"new", old.with_name("answers.pdf"): b"new"})
    (copy,) = set(old.parent.iterdir()) - {old}
    assert copy.read_bytes() == b"old" and copy.name in str(refusal.value)


@posix_only
def test_links_and_permissions_are_kept(old):
    old.chmod(0o600)
    (link := old.with_name("link.pdf")).symlink_to(old)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
