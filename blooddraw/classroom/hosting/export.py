"""Writing a class's results where the teacher will find them."""

from __future__ import annotations

import itertools
import time
from pathlib import Path

from blooddraw.classroom.results import ClassResult, results_csv
from blooddraw.learning.words import say
from blooddraw.storage.places import typed_path, usual_folder


class CannotExport(Exception):
    """It reads as one line that names the file and the cause."""


def suggested_path(result: ClassResult) -> Path:
    return _unused(usual_folder(), result)


def export_results(result: ClassResult, typed: str | Path) -> Path:
    """To a new file, or to one in a folder. Raises `CannotExport`."""
    path = typed_path(str(typed))
    try:
        if path.is_dir():
            path = _unused(path, result)
        elif path.suffix.lower() != ".csv":
            path = path.with_name(f"{path.name}.csv")
        with path.open("xb") as file:
            file.write(results_csv(result))
    except FileExistsError:
        raise CannotExport(say("export.exists", path=path)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotExport(say("export.failed", path=path, cause=cause)) from error
    return path.absolute()


def _unused(folder: Path, result: ClassResult) -> Path:
    stem = f"blood-draw-{time.strftime('%Y-%m-%d-%H%M', time.localtime(result.started_at))}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.csv" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())
