"""A class list is shown, changed and only then saved."""

import re

import pytest

from oversix.exercises.records.folder import data_folder

PARENTS = (
    b"Child,Name,Phone\nAnn Lee,Mary Lee,555-0101\nPeriod 2,,\n<b>Bo</b>,Paul Okoro,555-0102\n"
)


@pytest.fixture
def page(school, laptop):
    return laptop.dashboard(f"class={school.group.id}&tab=pupils")


@pytest.fixture
def saved(store, school):
    return lambda: {pupil.name: pupil.cells for pupil in store.pupils.of(school.group.id)}


def boxes(page):
    return re.findall(r'type="checkbox" name="([^"]+)"', page.html)


def test_the_teacher_picks_columns_and_ticks_rows_before_anything_is_saved(page, saved):
    page.press("upload", len(PARENTS), file=PARENTS)
    assert "names under “Name” too" in page.text
    assert "Period 2 This looks like a title" in page.text
    assert "<b>Bo" not in page.html
    page.choose("column 1", "name").choose("column 0", "skip").choose("column 2", "skip")
    assert "2 pupils ticked Mary Lee and Paul Okoro." in page.text
    assert "Tick at least one" in page.press("tick", "none").press("roster", "yes").text
    page.choose(boxes(page)[1], "on")
    for odd in ("column 9", "column 1", "sheet", "top", "tick ?"):
        page.choose(odd, "99")
    assert saved() == {}
    assert "1 name added" in page.press("roster", "yes").text
    assert saved() == {"Paul Okoro": {"Name": "Paul Okoro"}}


def test_typed_names_outlive_a_change_of_mind(page, saved):
    assert "Type or paste the names first" in page.press("typed", names=" \n").text
    page.press("typed", names="Van Dyke, Mary Ann")
    assert "Van Dyke and Mary Ann." in page.text
    assert "Van Dyke, Mary Ann</textarea>" in page.press("cancel").html
    page.press("typed", names="Van Dyke, Mary Ann")
    page.choose("sheet", re.search(r'value="(\d+)">One name on each line', page.html)[1])
    assert "Van Dyke" not in page.press("roster", "yes").html.partition("<textarea")[2]
    assert list(saved()) == ["Mary Ann Van Dyke"]


def test_a_reload_loses_neither_the_typing_nor_the_choices(page, saved, laptop, store, school):
    def reloaded():
        return laptop.dashboard(f"class={school.group.id}&tab=pupils")

    page.press("change", names="Ann Lee\nBen")
    assert "Ann Lee\nBen</textarea>" in reloaded().html
    page.press("upload", len(PARENTS), file=PARENTS)
    assert reloaded().text == page.text
    page.choose("column 1", "name").choose("column 0", "skip").choose(boxes(page)[0], "")
    assert reloaded().text == page.text
    reloaded().press("roster", "yes")
    assert list(saved()) == ["Paul Okoro"]
    assert "Check the list" not in reloaded().text
    assert not list((data_folder() / "typing").iterdir())
    reloaded().press("typed", names="Cora Diaz")
    store.classes.delete(school.group.id)
    assert not list((data_folder() / "typing").iterdir())


def test_a_list_loaded_again_finds_namesakes_and_says_which_ids_it_would_replace(page, saved):
    page.press("typed", names="Name,ID\nSam Lee,1\nSam Lee,2\nAl Ray,3\nJo Fox,4")
    page.press("roster", "yes")
    again = "Name,ID,Room\nSam Lee,2,b\nSam Lee,1,a\nAl Ray,9,c\nJo Fox,,d"
    assert page.press("typed", names=again).text.count("This replaces their") == 1
    assert "This replaces their ID, “3”." in page.text
    assert "0 names added" in page.press("roster", "yes").text
    assert {name: cells["ID"] + cells["Room"] for name, cells in saved().items()} == {
        "Sam Lee": "1a",
        "Sam Lee (2)": "2b",
        "Al Ray": "9c",
        "Jo Fox": "4d",
    }
