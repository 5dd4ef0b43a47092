"""An evening in class: the teacher on a laptop, and a pupil on a phone."""

import json

from playwright.sync_api import expect
from support.driving import heard, tap

ROSTER = b"ID;Name\r\n007;Ann Smith\r\n008;<i>Bo</i>\r\n"


def press(page, name):
    page.wait_for_timeout(450)  # any sooner could be the second half of a double click
    page.get_by_role("button", name=name).first.click()


def upload(page, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_an_exam_is_set_sat_and_marked(new_server, visit, check_page):
    teacher = visit(f"{new_server.host_link}?to=app/teacher.ipynb")
    teacher.get_by_label("A name for the class").fill("Tuesday")
    teacher.keyboard.press("Enter")
    upload(teacher, "roster.csv", ROSTER)
    press(teacher, "Add them")
    expect(teacher.get_by_text("0 of 2 joined")).to_be_visible()
    check_page(teacher)

    pupil = visit(f"{new_server.url}join", phone=True, ready="input")
    pupil.locator("input[name=code]").fill(teacher.locator(".o6-code strong").inner_text().lower())
    pupil.keyboard.press("Enter")
    expect(pupil.get_by_role("button", name="<i>Bo</i>")).to_be_visible()
    check_page(pupil)
    tap(pupil.get_by_role("button", name="Ann Smith"))
    tap(pupil.get_by_role("button", name="Yes, that's me"))
    expect(teacher.get_by_text("1 of 2 joined")).to_be_visible()

    press(teacher, "Work")
    press(teacher, "Start it")
    press(teacher, "Add lessons or questions")
    teacher.get_by_label("How many").select_option("1")
    check_page(teacher)
    press(teacher, "Add them")
    expect(teacher.get_by_text("The coach:")).to_be_visible()
    press(teacher, "1. Bidding")
    reason = teacher.locator(".o6-note.o6-right p").inner_text()
    teacher.get_by_label("A note").fill("Count your trumps first")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_text("Your note is saved.").first).to_be_visible()
    press(teacher, "The assignment")
    teacher.get_by_label("Exam: held back").check()
    press(teacher, "Start the exam")
    with teacher.expect_download() as saved:
        press(teacher, "Save to a file")
    assert json.loads(saved.value.path().read_bytes())["exam"] is True
    check_page(teacher)
    teacher.add_init_script("window.print = () => (top.printed = document.body.innerText)")
    press(teacher, "Answer key")
    assert "Count your trumps first" in teacher.wait_for_function("window.printed").json_value()

    tap(pupil.get_by_role("button", name="Assignment 1"))
    tap(pupil.get_by_role("button", name="Start"))
    pupil.wait_for_timeout(450)
    pupil.locator("[data-act=answer]:not([aria-disabled])").first.click()
    expect(pupil.get_by_text("It is saved.")).to_be_visible()
    check_page(pupil)
    pupil.goto(f"{new_server.url}exercises/what-should-i-bid.ipynb")
    expect(pupil.get_by_text("1 of 1 answered")).to_be_visible()
    tap(pupil.get_by_role("button", name="Assignment 1"))
    tap(pupil.get_by_role("button", name="Hand in"))
    tap(pupil.get_by_role("button", name="Hand it in"))
    expect(teacher.get_by_text("1 of 2 handed in")).to_be_visible()
    assert "It is saved." in heard(pupil)
    for secret in (
        "Count your trumps",
        "o6-verdict",
        "o6-wrong",
        "Missed",
        "of 1 right",
        reason[:15],
    ):
        assert secret not in heard(pupil)

    press(teacher, "End the exam")
    press(teacher, "End it")
    expect(pupil.get_by_text("of 1 right")).to_be_visible()
    tap(pupil.get_by_role("button", name="Question 1"))
    expect(pupil.get_by_text("Count your trumps first")).to_be_visible()
    assert "o6-verdict" in heard(pupil)

    pupil.heard.clear()
    pupil.goto(teacher.url)
    expect(pupil.get_by_text("This page needs the teacher's key")).to_be_visible()
    assert "Tuesday" not in heard(pupil)
