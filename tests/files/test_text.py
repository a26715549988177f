from pathlib import Path

import pytest

from bda_tutor.errors import InputError
from bda_tutor.files.text import write_files


def test_an_interrupted_write_leaves_nothing_half_written(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old")
    write = Path.write_bytes

    def interrupted(path, content):
        write(path, content[:1])
        if content == b"second":
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / "a": b"first", tmp_path / "b": b"second"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


def test_a_file_held_open_by_excel_gets_a_plain_message(tmp_path, monkeypatch):
    (tmp_path / "marks.xlsx").write_bytes(b"old")

    def locked(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError, match=r"marks\.xlsx.*open in Excel"):
        write_files({tmp_path / "marks.xlsx": b"new"})
