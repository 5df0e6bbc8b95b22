import shutil
from pathlib import Path

from blooddraw.storage import class_seat
from blooddraw.storage.class_seat import forget_seat, keep_seat, recent_seat, seat_file
from blooddraw.storage.store import Store

SAMPLE = Path(__file__).parent.parent / "samples" / "seat-v1.json"


def test_the_first_version_opens_until_the_day_is_over(home, monkeypatch):
    (home / seat_file()).parent.mkdir(parents=True)
    shutil.copy(SAMPLE, home / seat_file())
    monkeypatch.setattr(class_seat.time, "time", lambda: 1_800_000_060)
    assert recent_seat(Store(home)).name == "Jo Bloom"
    monkeypatch.setattr(class_seat.time, "time", lambda: 1_800_000_060 + class_seat.SEAT_SECONDS)
    assert recent_seat(Store(home)) is None


def test_machines_that_share_a_home_folder_keep_their_own_seats(home, monkeypatch):
    keep_seat(Store(home), "lab:8000", "jos-token", "Jo")
    monkeypatch.setattr(class_seat.platform, "node", lambda: "the next machine")
    assert recent_seat(Store(home)) is None


def test_signing_out_leaves_a_later_students_seat(home):
    keep_seat(Store(home), "lab:8000", "sams-token", "Sam")
    forget_seat(Store(home), "jos-token")
    assert recent_seat(Store(home)).name == "Sam"
