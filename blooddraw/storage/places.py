"""Where people keep their files, and paths as they paste them."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

import platformdirs
from msgspec import Struct

from blooddraw.learning.words import say
from blooddraw.storage.store import Store

Purpose = Literal["hand-in", "marks", "gradebook", "output"]

_FILE, _VERSION = "folders.json", 1
_QUOTES = "\"'“”‘’"


class _Folders(Struct, frozen=True):
    version: int = _VERSION
    last: dict[str, str] = {}


def typed_path(typed: str) -> Path:
    """Dragging a file into a terminal adds quotes, backslashes, or the start of a URL."""
    text = typed.strip()
    bare = re.sub(rf"^(?:& )?[{_QUOTES}](.*)[{_QUOTES}]$", r"\1", text).replace("'\\''", "'")
    if sys.platform == "win32":
        bare = bare.replace("''", "'")
    if bare.startswith("file://"):
        bare = unquote(re.sub(r"^file://(?:localhost)?(?:/(?=[A-Za-z]:))?", "", bare))
    readings = [text, bare, os.path.expandvars(bare)]
    if sys.platform != "win32":
        readings.append(re.sub(r"\\(.)", r"\1", bare))
    # Unlike `Path`, these never raise over a name that is too long or a user who is unknown.
    found = [os.path.expanduser(reading) for reading in readings]  # noqa: PTH111
    return Path(next(filter(os.path.exists, found), found[1]))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def usual_places() -> list[tuple[str, Path]]:
    """Drives and folders that exist here, each with a name that a person would know it by."""
    places = [(say("files.place.drive", name=path.name or path.drive), path) for path in _drives()]
    folders = {
        "desktop": platformdirs.user_desktop_path,
        "documents": platformdirs.user_documents_path,
        "downloads": platformdirs.user_downloads_path,
        "home": Path.home,
        "started": Path.cwd,
    }
    for name, find in folders.items():
        with suppress(OSError, RuntimeError):
            places.append((say(f"files.place.{name}"), find()))
    first = {path: name for name, path in reversed(places)}
    return [(name, path) for name, path in places if first[path] == name and is_folder(path)]


def usual_folder() -> Path:
    """Where a teacher would look for a new file."""
    documents = platformdirs.user_documents_path()
    return documents if is_folder(documents) else Path.cwd()


def last_folder(store: Store, purpose: Purpose) -> Path | None:
    saved = (store.read(_FILE, _Folders, _VERSION) or _Folders()).last.get(purpose)
    return Path(saved) if saved and is_folder(Path(saved)) else None


def remember_folder(store: Store, purpose: Purpose, folder: Path) -> None:
    # A name that is not Unicode cannot be stored, and is just not remembered.
    with store.locked(), suppress(UnicodeEncodeError):
        last = (store.read(_FILE, _Folders, _VERSION) or _Folders()).last
        store.write(_FILE, _Folders(last={**last, purpose: str(folder.absolute())}))


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"]
    found: list[Path] = []
    for root, pattern in (("/Volumes", "*"), ("/media", "*"), ("/media", "*/*"), ("/mnt", "*")):
        with suppress(OSError):
            found += sorted(Path(root).glob(pattern))
    with suppress(OSError):
        found += sorted(Path("/run/media").glob("*/*"))
    return [path for path in found if os.path.ismount(path)]
