"""The guide's set-up for homework: its service's command behind its Caddyfile, in Chromium."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, free_port, running, tap
from support.proxy import NAME, from_guide, proxying
from support.ready_class import set_up_class
from support.simulated import kept
from support.speaking import Phone

from oversix.app.server.access import GUESSES_EACH
from oversix.exercises.records import open_records


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("always-on")


@pytest.fixture(scope="module")
def proxy(caddy, folder):
    port = free_port()
    service = from_guide("Always on, for homework", "ini").replace(NAME, f"{NAME}:{port}")
    _, *options = re.search("ExecStart=(.*)", service)[1].replace("8866", "0").split()
    with pytest.MonkeyPatch.context() as patch:
        for name, value in re.findall(r"Environment=(\w+)=(.*)", service):
            patch.setenv(name, value)
        with running(folder, OVERSIX, *options) as server:
            patch.undo()
            behind = [urlsplit(server.url).port]
            with proxying(folder, "Relatives elsewhere", port, behind) as started:
                yield started
    assert "Traceback" not in server.log


def test_a_pupil_does_homework_from_home(proxy, folder, visit):
    with open_records(folder / "data" / "records.sqlite") as records:
        group, _, items, invitation = set_up_class(records, "Tuesdays", ["bidding"], 2, seed=1)
        page = visit(proxy.url, phone=True, ready="h1", ignore_https_errors=True)
        expect(page.locator("h1")).to_have_text("You need an invitation")
        page.locator("[name=code]").fill(invitation.code)
        page.keyboard.press("Enter")
        page.get_by_label("Your name").fill("Ada")
        tap(page.get_by_role("button", name="Join the class"))
        tap(page.get_by_role("button", name="First assignment"))
        tap(page.locator("[data-act=answer][value=pass]"))
        tap(page.locator("[data-confirm]"))
        expect(page.get_by_role("button", name="Next question")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Question 2 of 2")).to_be_visible()
        assert kept(records, group) == {("Ada", items[0].id): "pass"}
    secure = {cookie["name"] for cookie in page.context.cookies() if cookie["secure"]}
    assert {"oversix_passes", "oversix_learners"} <= secure


def test_a_guesser_is_counted_under_their_own_address(proxy):
    async def guess():
        for number in range(GUESSES_EACH + 1):
            reply = await Phone(proxy.certificate).fetch(
                f"{proxy.url}/join",
                method="POST",
                body="code=BBBBBBB",
                headers={"X-Real-IP": f"192.0.2.{number + 1}"},
            )
        return reply.code

    with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop
        assert thread.submit(asyncio.run, guess()).result() == 429
