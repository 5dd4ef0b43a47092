"""A lesson file and a whole hand: set on a laptop, put up on the wall, and played on a phone."""

from playwright.sync_api import expect
from support.driving import heard, tap
from support.lesson_file import LESSON, PLAN, asked
from support.simulated_class import Simulated

from oversix.app.classroom.items import Item
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.exercises.records import open_records

GRADING = 300_000  # milliseconds: the coach's workers give way to every other test


def press(page, name):
    page.wait_for_timeout(450)  # any sooner could be the second half of a double click
    page.get_by_role("button", name=name).first.click()


def choose(page, target):
    """A first tap lifts a card or call, and a second makes it."""
    tap(target)
    tap(target)


def test_a_lesson_file_is_set_answered_and_played(new_server, visit, check_page):
    teacher = visit(f"{new_server.host_link}?to=app/teacher.ipynb")
    teacher.get_by_label("A name for the class").fill("Thursday")
    teacher.keyboard.press("Enter")
    code = teacher.locator(".o6-code strong").inner_text()
    for name in ("Work", "Start it", "Add lessons or questions"):
        press(teacher, name)
    teacher.get_by_label("Bridge").check(force=True)
    teacher.wait_for_timeout(450)
    teacher.get_by_label("A PBN or LIN file").check(force=True)
    file = {"name": "lesson.pbn", "mimeType": "text/plain", "buffer": LESSON.encode()}
    teacher.locator("input[type=file]").set_input_files(file)
    expect(teacher.get_by_text("4 boards read").first).to_be_visible()
    check_page(teacher)
    press(teacher, "Add them")
    press(teacher, "Add lessons or questions")
    teacher.get_by_label("On each board").select_option("play")
    teacher.get_by_label("Start at").select_option("Board 6")
    teacher.get_by_label("Boards, at most").select_option("1")
    press(teacher, "Add them")
    expect(teacher.get_by_text("6. A whole hand")).to_be_visible(timeout=GRADING)
    expect(teacher.get_by_text("To grade")).to_have_count(0, timeout=GRADING)
    press(teacher, "Give it to the class")

    pupil = visit(f"{new_server.url}join", phone=True, ready="input")
    pupil.locator("input[name=code]").fill(code)
    pupil.keyboard.press("Enter")
    pupil.locator("input[name=name]").fill("Ann")
    pupil.keyboard.press("Enter")
    tap(pupil.get_by_role("button", name="Our card and rules"))
    expect(pupil.get_by_text("Our Bridge card")).to_be_visible()
    check_page(pupil)
    tap(pupil.get_by_role("button", name="All my work"))
    tap(pupil.get_by_role("button", name="Assignment 1"))
    expect(pupil.get_by_text("What do you open?")).to_be_visible()
    assert "Balanced" not in heard(pupil)
    choose(pupil, pupil.locator("[data-act=answer][value='1NT']"))
    expect(pupil.get_by_text("Balanced, so 1NT.")).to_be_visible()
    check_page(pupil)

    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Projector").click()
    wall = opened.value
    wall.get_by_label("Question").select_option(index=5)
    press(wall, "Put it up")
    tap(pupil.get_by_role("button", name="Start"))
    playable = pupil.locator("[data-act=play_move]:not([aria-disabled])")
    for card in range(2):
        value = playable.first.get_attribute("value")
        if card == 1:
            check_page(pupil)
        choose(pupil, pupil.locator(f"[data-act=play_move][value='{value}']"))
        expect(pupil.locator(f"[data-act=play_move][value='{value}']")).to_have_count(0)


def test_the_end_of_a_hand_is_saved_and_its_mark_follows(new_server, visit, check_page):
    (item,), _ = asked(PLAN, "play")
    ending = item.deal.play_on(
        lambda view: view.legal_moves()[0], until=lambda deal: len(deal.play.finished) == 11
    )
    with open_records(new_server.folder / "data" / "records.sqlite") as records:
        room = Simulated([], records)
        room.set("The ending", Item.of(WholeHand(ending)))
        link = f"{new_server.url}join/{room.store.classes.invitation(room.group).token}"
    pupil = visit(link, phone=True, ready="[name=name]")
    pupil.fill("[name=name]", "Ann")
    for name in ("Join the class", "The ending", "Start"):
        tap(pupil.get_by_role("button", name=name))
    for _ in range(4):
        card = pupil.locator("[data-act=play_move]:not([aria-disabled])").first
        card = pupil.locator(f"[data-act=play_move][value='{card.get_attribute('value')}']")
        choose(pupil, card)
        expect(card).to_have_count(0)
    expect(pupil.get_by_text("no part of your mark")).to_be_visible(timeout=GRADING)
    assert "You need not wait" in heard(pupil)
    check_page(pupil)
    teacher = visit(f"{new_server.host_link}?to=app/teacher.ipynb")
    press(teacher, "Marks")
    expect(teacher.get_by_text("1 of 1 have finished")).to_be_visible()
