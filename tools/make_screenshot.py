"""Make the README's picture: a lesson and a table on phones, and a class on the projector.

Usage: python tools/make_screenshot.py   (needs Chromium)
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from oversix.app.server.pages import ROOT
from oversix.exercises.records import open_records

sys.path.insert(0, str(ROOT / "tests"))
from support.driving import OVERSIX, PHONE, launch, running, tap, wait_for
from support.seating import MOVE, press, take_turn
from support.simulated_class import Simulated, banked, some_answers

HEIGHT, GAP = 720, 20
PUPILS = [f"Pupil {number}" for number in range(1, 15)]


def lesson(page, server):
    page.goto(server.url + "lessons/whist/02-who-wins.ipynb")
    page.wait_for_selector(".o6-confirm")


def table(page, server):
    page.goto(server.url + "app/table.ipynb#bridge")
    page.get_by_label("Beginner").check()
    press(page, "Deal me in")

    def is_my_card_in_the_trick():
        due = page.locator(f".o6-fan {MOVE}").count() and page.locator(".o6-spot").count() > 1
        if not due:
            take_turn(page)
        return due

    wait_for(is_my_card_in_the_trick, "a trick")
    tap(page.locator(f".o6-fan {MOVE}").last)
    page.evaluate("scrollTo(0, 0)")


def classroom(page, server):
    room = Simulated(PUPILS, open_records(server.folder / "data" / "records.sqlite"))
    _, (hand,) = room.set("Tonight", banked("partner"))
    page.goto(f"{server.host_link}?to=app/projector.ipynb?class={room.group.id}")
    page.get_by_role("button", name="Put it up").click()
    page.wait_for_selector(".o6-count")
    room.answer(hand, **dict(zip(PUPILS, some_answers(hand, len(PUPILS)), strict=True)))
    page.get_by_text(f"{len(PUPILS)} of {len(PUPILS)} answered").wait_for()
    page.get_by_role("button", name="Reveal").click()
    page.wait_for_selector(".o6-spread")


def side_by_side(shots):
    picture = Image.new("RGB", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT), "white")
    left = 0
    for shot in shots:
        screen, edge = Image.new("1", shot.size), (0, 0, shot.width - 1, HEIGHT - 1)
        ImageDraw.Draw(screen).rounded_rectangle(edge, 16, fill=1)
        ImageDraw.Draw(shot).rounded_rectangle(edge, 16, outline="#1f2624", width=2)
        picture.paste(shot, (left, 0), screen)
        left += shot.width + GAP
    return picture


def main(target: Path) -> None:
    shots = []
    with (
        tempfile.TemporaryDirectory() as folder,
        running(folder, OVERSIX, "--port", 0) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for scene, device, width in (
            (lesson, PHONE, 360),
            (table, PHONE, 360),
            (classroom, {}, 960),
        ):
            screen = device | {"viewport": {"width": width, "height": HEIGHT}}
            page = browser.new_context(**screen, reduced_motion="reduce").new_page()
            scene(page, server)
            page.wait_for_timeout(500)
            shots.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    side_by_side(shots).quantize(256, kmeans=4).save(target, optimize=True)


if __name__ == "__main__":
    main(ROOT / "docs" / "screenshot.png")
