"""A lesson from the front of the room, and its marks afterwards. The pupils are simulated."""

import re
from dataclasses import replace

import openpyxl
import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, running, settle, tap
from support.simulated_class import DOUBLES, KITTY, Simulated, banked, some_answers

from oversix.app.classroom.items import Item
from oversix.app.classroom.roster.reading import read_roster
from oversix.exercises import bridge
from oversix.exercises.records import open_records

SCREENS = ({"width": 1920, "height": 1080}, {"width": 1280, "height": 720})
SPILL = """() => [...document.querySelectorAll("html, .o6-scene, .o6-side, .o6-lobby > *")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((e) => e.className || e.nodeName)"""
SHEET = [("6H", "E", 12), ("5D", "N", 13), ("7NTX", "S", 13), ("3D", "S", 9)]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    with running(folder, OVERSIX, "--port", 0) as server:
        server.records = open_records(folder / "data" / "records.sqlite")
        yield server
        assert "Traceback" not in server.log


def teachers(visit, school, page, ready, **options):
    opened = visit(f"{school.host_link}?to=app/{page}", ready=ready, **options)
    opened.press = lambda name: opened.get_by_role("button", name=name, exact=True).first.click()
    return opened


def check_fits(wall):
    for screen in SCREENS:
        wall.set_viewport_size(screen)
        settle(wall)
        assert wall.evaluate(SPILL) == []
        size = wall.evaluate("getComputedStyle(document.querySelector('.o6-stage')).fontSize")
        assert float(size.removesuffix("px")) >= screen["height"] / 30


def test_a_hand_goes_up_is_answered_on_a_phone_revealed_and_played(visit, school, check_page):
    room = Simulated(["Zelda"], school.records)
    _, (hand, _) = room.set("Tonight", banked("partner"), KITTY)
    wall = teachers(visit, school, f"projector.ipynb?class={room.group.id}", ".o6-lobby")
    check_fits(wall)
    check_page(wall)

    invitation = room.store.classes.invitation(room.group)
    expect(wall.locator(".o6-big-code")).to_have_text(invitation.code)
    phone = visit(f"{school.url}join/{invitation.token}", phone=True, ready="[name=name]")
    phone.fill("[name=name]", "Yusuf")
    tap(phone.get_by_role("button", name="Join the class"))
    expect(wall.get_by_text("2 have joined")).to_be_visible()

    wall.press("Put it up")
    advice = hand.ask().advice()
    best, worst = advice[0], advice[-1]
    tap(phone.locator(f"button[data-card='{worst.move}']"))
    tap(phone.locator("[data-confirm]"))
    expect(wall.locator(".o6-count")).to_contain_text("1 of 2 answered")
    room.answer(hand, Zelda=best.move)
    expect(wall.locator(".o6-count")).to_contain_text("2 of 2 answered")
    assert not any("coach's answer" in str(heard) for heard in wall.heard)
    expect(phone.locator(".o6-note.o6-wrong")).to_have_count(0)

    wall.keyboard.press("Enter")  # the focus has moved on to Reveal
    expect(wall.locator(".o6-spread li")).to_have_text([f"✓{best.label}1", f"✗{worst.label}1"])
    expect(wall.locator(".o6-answer")).to_contain_text(f"The coach's answer: {best.label}")
    expect(phone.locator(".o6-note.o6-wrong")).to_be_visible()
    check_fits(wall)
    check_page(wall)

    wall.press("Step through the play")
    wall.press("Next book")
    expect(wall.locator(f".o6-ring [data-card='{best.move}']")).to_be_visible()
    expect(wall.locator(".o6-layout > div")).to_have_count(4)
    check_fits(wall)
    assert not any(name in str(heard) for heard in wall.heard for name in ("Zelda", "Yusuf"))

    wall.press("Next question")
    expect(phone.locator(".o6-prompt")).to_contain_text("What do you score?")
    phone.goto(f"{school.url}app/projector.ipynb?class={room.group.id}")
    expect(phone.get_by_text("This needs the teacher's key")).to_be_visible()


def test_enter_leads_on_and_a_double_click_acts_once(visit, school):
    room = Simulated(["Zelda"], school.records)
    room.set("Tonight", KITTY, DOUBLES, KITTY)
    wall = teachers(visit, school, f"projector.ipynb?class={room.group.id}", ".o6-lobby")
    onward, kicker = wall.locator("[data-key=on]"), wall.locator(".o6-kicker")

    def click_twice(then):
        """The second half lands after the first has been answered, on whatever is there."""
        onward.click()
        expect(onward).to_have_text(then)
        onward.hover()
        wall.mouse.down(click_count=2)
        wall.mouse.up(click_count=2)
        wall.wait_for_timeout(600)
        expect(onward).to_have_text(then)

    wall.keyboard.press("Enter")
    expect(kicker).to_have_text("Question 1 of 3")
    wall.press("Take it down")
    wall.get_by_label("Question").press("Enter")
    expect(kicker).to_have_text("Question 2 of 3")
    wall.press("Take it down")
    wall.get_by_label("Question").select_option(index=0)
    for then in ("Reveal", "Next question", "Reveal"):
        click_twice(then)
    expect(kicker).to_have_text("Question 2 of 3")


def test_crowded_slides_fit_the_screen(visit, school):
    room = Simulated([f"Pupil {n}" for n in range(12)], school.records)
    room.store.classes.save(replace(room.group, name=("Wednesday beginners " * 4).strip()))
    crowded = [banked("burying"), banked("defence"), Item.of(bridge.WholeSheet(SHEET))]
    crowded[0] = replace(crowded[0], note=("Empty a short suit. " * 25).strip())
    _, items = room.set("Crowded", *crowded)
    wall = teachers(visit, school, f"projector.ipynb?class={room.group.id}", ".o6-lobby")
    check_fits(wall)
    for item in items:
        room.answer(item, **dict(zip(room.pupils, some_answers(item, 12), strict=True)))
        wall.press("Put it up" if item is items[0] else "Next question")
        expect(wall.locator(".o6-count")).to_contain_text("12 of 12")
        check_fits(wall)
        wall.press("Reveal")
        expect(wall.locator(".o6-answer")).to_be_visible()
        check_fits(wall)


def test_the_gradebook_on_a_phone(visit, school, check_page):
    roster = read_roster(b"ID,Name\n007,<b>Ann</b>\n008,=Bob\n")
    room = Simulated(["<b>Ann</b>", "=Bob"], school.records, roster)
    _, items = room.set("Scoring", *[KITTY] * 12)
    room.answer(items[0], **{"<b>Ann</b>": "3"})
    address = f"teacher.ipynb?class={room.group.id}"
    page = teachers(visit, school, address, ".o6-tabs", phone=True)
    tap(page.get_by_role("button", name="Marks"))
    expect(page.locator(".o6-marks td.o6-bad")).to_have_count(1)
    room.answer(items[0], **{"=Bob": "4"})
    expect(page.locator(".o6-marks td.o6-good")).to_have_count(1)
    check_page(page)

    tap(page.get_by_role("button", name="<b>Ann</b>"))
    expect(page.locator(".o6-findings")).to_contain_text("Up 3")
    tap(page.get_by_role("button", name=re.compile("Back")))
    tap(page.get_by_role("radio", name="Slips"))
    slip = page.locator(".o6-findings li", has_text="1 of 2 forgot the kitty book")
    tap(slip.get_by_role("button", name="Assign practice"))
    expect(slip).to_contain_text("Practice is set")
    check_page(page)

    tap(page.get_by_role("radio", name="Export"))
    with page.expect_download() as download:
        tap(page.get_by_role("button", name="Excel").first)
    with open(download.value.path(), "rb") as file:
        rows = list(openpyxl.load_workbook(file).active.values)
    assert rows[1:] == [("007", "<b>Ann</b>", 0), ("008", "=Bob", 1)]
