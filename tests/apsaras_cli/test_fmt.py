import io
import os
from pathlib import Path

import pytest

from apsaras_cli._replace import replace
from tests.support.cases import CASES, CLEAN, SET_UP

FILES = CASES / "files"


def copied(name, folder):
    (folder / name).write_bytes((FILES / name).read_bytes())
    return folder / name


def test_write_makes_a_file_canonical_and_check_agrees(run, tmp_path):
    path = copied("full-width.aps", tmp_path)
    assert run("fmt", "--check", path).returncode == 1
    assert path.read_bytes() == (FILES / path.name).read_bytes()
    assert run("fmt", "--write", ".").returncode == 0
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (CLEAN.encode(), [path])
    written = path.stat().st_mtime_ns
    assert [run("fmt", flag, path).returncode for flag in ("--check", "--write")] == [0, 0]
    assert path.stat().st_mtime_ns == written


@pytest.mark.parametrize("name", ["bad-stray-word.aps", "gb18030.aps"])
def test_write_leaves_a_file_with_an_error_or_a_guess_untouched(run, tmp_path, name):
    path, other = copied(name, tmp_path), copied("spaced.aps", tmp_path)
    done = run("fmt", "--write", path, other)
    assert done.returncode == 1
    assert "left as it was" in done.stderr
    assert (path.read_bytes(), other.read_bytes()) == ((FILES / name).read_bytes(), CLEAN.encode())


def test_a_stated_encoding_may_be_rewritten(run, tmp_path):
    path = copied("gb18030.aps", tmp_path)
    assert run("fmt", "--write", "--encoding", "gb18030", path).returncode == 0
    assert path.read_bytes() == CLEAN.encode()


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_write_keeps_links_and_permissions(run, tmp_path):
    path = copied("commas.aps", tmp_path)
    path.chmod(0o640)
    (tmp_path / "link.aps").symlink_to(path)
    run("fmt", "--write", "link.aps")
    assert (tmp_path / "link.aps").is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (CLEAN.encode(), 0o640)


def test_a_failed_write_loses_nothing(tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    path = copied("commas.aps", tmp_path)
    monkeypatch.setattr(Path, "replace", disk_full)
    with pytest.raises(OSError, match=r"commas\.aps"):
        replace(path, io.BytesIO(b"new"))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == ((FILES / path.name).read_bytes(), [path])


def test_as_leaves_out_the_other_sides_secrets(run):
    text = run("fmt", "-", "--as", "red", stdin='[Note "pipa"] [Red "me"]\n' + SET_UP + "{paiban}").stdout
    assert not {"pipa", "paiban"} & set(text.replace("(", " ").replace("'", " ").replace('"', " ").split())
    assert "B1=(?)@R1nw" in text
    assert "R2=(ruan')" in text
