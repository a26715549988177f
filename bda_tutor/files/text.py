"""Whole files: read within a limit, and written completely or not at all."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path

from bda_tutor.errors import MAX_BYTES, InputError, too_big

STDIN = Path("-")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")


def read_bytes(path: Path) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file ({error.strerror})", "Check its path.", place=str(path)) from None
    if len(content) > MAX_BYTES:
        raise too_big(str(path))
    return content


def decode(content: bytes, place: str) -> str:
    import chardet

    found = chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp1251")
    try:
        return content.decode(found["encoding"] or "binary").replace("\r\n", "\n").replace("\r", "\n")
    except (UnicodeError, LookupError):
        raise InputError("this is not a text file", "Save it as UTF-8 text.", place=place) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def unfenced(text: str) -> str:
    """Without the code fence that text copied from a chat or a page stands in. Its lines keep their numbers."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text) if text.lstrip().startswith("```") else text


def write_files(files: Mapping[Path, bytes]) -> None:
    """Each file is written beside its place and then renamed, so an interrupted run leaves none half-written."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in files}
    path = Path()
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        locked = isinstance(error, PermissionError) and path.exists()
        mend = "If it is open in Excel or a viewer, close it and run again." if locked else "Choose another place."
        raise InputError(f"cannot write the file ({error.strerror})", mend, place=str(path)) from None
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()
