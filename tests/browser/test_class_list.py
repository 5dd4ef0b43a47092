"""A teacher on a phone pastes a list, corrects how it was read, and later exports marks."""

import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, running, tap
from support.simulated_class import KITTY, Simulated

from oversix.exercises.records import open_records

PASTED = (
    "Child\tName\tEmail\nAnn Lee\tMary Lee\tann@example.org\nPeriod 2\n"
    "Ben Okoro\tPaul Okoro\tbenjamin.okoro.junior@students.example.org\n"
    "Cora Diaz\tRosa Diaz\tcora@example.org"
)


@pytest.fixture
def school(tmp_path):
    with running(tmp_path, OVERSIX, "--port", 0) as server:
        with open_records(tmp_path / "data" / "records.sqlite") as records:
            yield server, Simulated([], records)
        assert "Traceback" not in server.log


def test_a_pasted_list_is_checked_and_its_ids_come_back(school, visit, check_page):
    server, room = school
    page = visit(f"{server.host_link}?to=app/teacher.ipynb", phone=True)
    page.get_by_label("Type or paste names").fill(PASTED)
    tap(page.get_by_role("button", name="Read the names"))
    expect(page.get_by_text("names under “Name” too")).to_be_in_viewport()
    expect(page.get_by_role("checkbox", name="Period 2")).not_to_be_checked()
    check_page(page)

    page.locator('select[name="column 1"]').select_option("Pupils' names")
    expect(page.get_by_text("6 pupils ticked")).to_be_visible()
    page.locator('select[name="column 1"]').select_option("Leave out")
    expect(page.get_by_text("3 pupils ticked")).to_be_visible()
    tap(page.get_by_role("checkbox", name="Cora Diaz"))
    expect(page.get_by_text("2 pupils ticked")).to_be_visible()
    tap(page.get_by_role("button", name="Add them"))
    expect(page.get_by_text("0 of 2 joined")).to_be_visible()
    expect(page.get_by_label("Type or paste names")).to_be_empty()

    room.pupils = {name: room.join(name) for name in ("Ann Lee", "Wally")}
    room.answer(room.set("Quiz", KITTY)[1][0], Wally="3", **{"Ann Lee": "4"})
    tap(page.get_by_role("button", name="Marks"))
    tap(page.get_by_role("radio", name="Export"))
    expect(page.get_by_text("no id of their own: Wally").first).to_be_visible()
    check_page(page)
    with page.expect_download() as download:
        tap(page.get_by_role("button", name="CSV for Moodle"))
    assert download.value.path().read_bytes() == (
        b"First name,Last name,Email,Quiz (out of 1)\r\nAnn,Lee,ann@example.org,1\r\n"
    )
