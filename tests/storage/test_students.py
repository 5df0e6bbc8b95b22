from concurrent.futures import ThreadPoolExecutor

import pytest

from blooddraw.learning.progress import Attempt
from blooddraw.storage.store import Store
from blooddraw.storage.students import Students

RIGHT = Attempt("abo", correct=True)


def test_each_student_has_their_own_progress_whatever_the_case_or_spacing(home):
    students = Students(Store(home))
    students.switch_to("Mary Jo")
    students.record(" mary   JO ", [RIGHT, Attempt("abo", False, mistake="identical-only")])
    students.switch_to("Sam")
    again = Students(Store(home))
    assert again.names() == ["Mary Jo", "Sam"] and again.current == "Sam"
    assert again.load("Mary Jo").mastery["abo"].mistakes == {"identical-only": 1}
    assert again.load("Sam").mastery == {}
    assert again.switch_to("MARY JO").name == "Mary Jo"


@pytest.mark.parametrize("name", ["王小明", "../../up", "CON", "[/", "a:b*?"])
def test_any_name_is_kept_inside_the_data_folder(home, name):
    Students(Store(home)).switch_to(name)
    assert Students(Store(home)).names() == [name]
    assert len(list((home / "students").iterdir())) == 1


def test_a_blank_name_is_refused(home):
    with pytest.raises(ValueError, match="name"):
        Students(Store(home)).switch_to(" \x1b ")


def test_two_copies_at_once_lose_no_answer(home):
    def answer(_):
        students = Students(Store(home))
        for _ in range(15):
            students.record("Jo", [RIGHT])

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(answer, range(2)))
    assert Students(Store(home)).load("Jo").mastery["abo"].tries == 30


def test_another_copy_does_not_change_who_is_at_this_one(home):
    here, there = Students(Store(home)), Students(Store(home))
    here.switch_to("Jo")
    there.switch_to("Sam")
    assert here.current == "Jo"


def test_a_damaged_file_is_set_aside_and_touches_no_other_student(home):
    students = Students(store := Store(home))
    students.record("Jo", [RIGHT])
    (damaged,) = (home / "students").iterdir()
    students.record("Sam", [RIGHT])
    damaged.write_text('{"version": 1, "name": "Jo", "mast')
    assert students.names() == ["Sam"]
    assert [notice.kind for notice in store.take_notices()] == ["damaged"]
    assert len(list((home / "set-aside").iterdir())) == 1


def test_progress_lasts_the_session_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").write_text("")
    students = Students(Store(tmp_path / "file" / "home"))
    students.switch_to("Jo")
    students.record("Jo", [RIGHT])
    assert students.names() == ["Jo"] and students.load("Jo").mastery["abo"].right == 1
