import json
import random

import pytest

from mazedesk.store.preferences import Preferences


def test_two_windows_keep_each_others_changes():
    one, other = Preferences(), Preferences()
    one.set("paper", "a4")
    other.set("theme", "dark")
    one.save()
    other.save()
    assert (Preferences().get("paper", ""), Preferences().get("theme", "")) == ("a4", "dark")


def test_a_value_of_the_wrong_type_gives_the_default(home):
    (home / "preferences.json").write_text('{"format": 1, "values": {"text_percent": true}}')
    assert Preferences().get("text_percent", 100) == 100


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000], ids=len)
def test_a_damaged_file_is_set_aside_with_a_message(home, content):
    (home / "preferences.json").write_bytes(content)
    (trouble,) = Preferences().troubles
    (aside,) = home.iterdir()
    assert aside.read_bytes() == content and aside.name in trouble


def test_a_newer_file_is_left_alone(home):
    newer = json.dumps({"format": 2, "values": {}})
    (home / "preferences.json").write_text(newer)
    preferences = Preferences()
    preferences.set("paper", "a4")
    preferences.save()
    assert (home / "preferences.json").read_text() == newer
    assert "newer" in preferences.troubles[0]


def test_a_folder_that_cannot_be_written_is_told_of_once(home, monkeypatch):
    (home / "file").write_text("")
    monkeypatch.setenv("MAZEDESK_HOME", str(home / "file" / "below"))
    preferences = Preferences()
    for paper in ("a4", "legal"):
        preferences.set("paper", paper)
        preferences.save()
    assert preferences.get("paper", "") == "legal"
    assert len(preferences.troubles) == 1
    (home / "file").unlink()
    preferences.save()
    assert Preferences().get("paper", "") == "legal"


def test_fuzzed_files_are_read_or_set_aside(home):
    chance = random.Random(1)
    whole = json.dumps({"format": 1, "values": {"paper": "a4", "make": {"code": "x"}}}).encode()
    for _ in range(300):
        content = bytearray(whole)
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(len(content))] = chance.choice(b'{}[]",:09e\xff\x00 ')
        (home / "preferences.json").write_bytes(content)
        preferences = Preferences()
        assert isinstance(preferences.get("paper", ""), str)
        (kept,) = home.iterdir()
        assert kept.read_bytes() == content
        assert kept.name == "preferences.json" or preferences.troubles
        kept.unlink()
