"""Who gets in when oversix is shared, and what a guest can do there."""

import asyncio
import re
import subprocess
from http.cookies import SimpleCookie
from types import SimpleNamespace
from unittest.mock import create_autospec
from urllib.parse import urlencode

import psutil
import pytest
from support.driving import OVERSIX, wait_for
from support.ready_class import set_up_class
from support.speaking import Page, Phone
from tornado.httpclient import HTTPClientError

from oversix.app.classroom.store import Store
from oversix.app.server import access
from oversix.app.server.addresses import Addresses
from oversix.app.tables.game.live import LiveTable
from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import Invitations, Staff
from oversix.exercises.records.tables import TableLog

TABLE = "app/table.ipynb"


def run(test):
    return asyncio.run(test())


async def guest_of(server):
    invitation = server.invitations.make(TABLE, "Test")
    return await Phone().open(f"{server.url}join/{invitation.token}"), invitation


def test_sharing_listens_on_the_network(shared):
    listening = psutil.Process(shared.process.pid).net_connections("tcp")
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"0.0.0.0"}


@pytest.mark.parametrize(
    "path",
    [
        "",
        TABLE,
        "app/teacher.ipynb",
        "voila/static/voila.js",
        "api/kernels",
        "join/" + "a" * 22,
        "host/" + "a" * 32,
        "host/",
        "teach/" + "a" * 32,
        "static/../" + TABLE,
        "join/%00",
    ],
)
def test_a_stranger_gets_no_page_and_no_kernel(shared, path):
    async def ask():
        stranger = Phone()
        stranger.cookies[access.PASSES] = "a" * 22
        return await stranger.fetch(shared.url + path)

    response = run(ask)
    assert response.code == 403
    assert b"kernelId" not in response.body


def test_a_page_s_kernel_needs_the_invitation_and_our_own_host_and_origin(shared):
    async def test():
        page, _ = await guest_of(shared)
        for headers in (
            {"Host": "cards.example"},
            {"Origin": "http://cards.example"},
            {"Origin": "null"},
        ):
            assert (await page.phone.fetch(shared.url, headers=headers)).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await Page(Phone(), page.address, page.source).connect()
        elsewhere = Page(page.phone, page.address, page.source)
        request = page.phone.request
        page.phone.request = lambda address, headers: request(
            address, {"Origin": "http://127.0.0.1:1"}
        )
        with pytest.raises(HTTPClientError, match="403"):
            await elsewhere.connect()

    run(test)


def test_a_guest_runs_no_code_reads_no_file_and_is_not_the_host(shared, tmp_path):
    async def test():
        page, _ = await guest_of(shared)
        assert "admit" not in page.source
        page._send(
            "execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False}
        )
        await page.press("open", "family")
        assert "only its host can make one" in page.html
        assert not (tmp_path / "ran").exists()
        for path in (
            "host-key",
            "voila/files/README.md",
            "static/../access.py",
            "static/%2e%2e/access.py",
            "api/contents",
            "api/kernels",
        ):
            assert (await page.phone.fetch(shared.url + path)).code in (403, 404)
        assert (
            await page.phone.fetch(shared.url + "api/kernels", method="POST", body="")
        ).code == 403

        host = await Phone().open(f"{shared.host_link}?to={TABLE}")
        await host.press("open", "family")
        assert re.search(r"http://[\d.]+:\d+/join/[\w-]{22}", host.html)
        assert "Only this computer" not in host.html

    run(test)


def test_the_computer_plays_on_with_every_page_closed(shared):
    async def leave_it_to_the_computer():
        page = await Phone().open(f"{shared.host_link}?to={TABLE}")
        await page.press("change", pace="brisk", level="beginner")
        await page.press("open", "alone")
        await page.press("away", "S")
        await page.leave()
        return shared.records.learner(page.phone.tokens[0]).id

    log = TableLog(shared.records)
    table = LiveTable(log, log.of_learner(run(leave_it_to_the_computer))[0].id)
    assert wait_for(lambda: table.catch_up() and table.state.hand.deal.play, "the opening lead")


def test_revoking_hangs_up_on_an_open_page(shared):
    async def test():
        page, invitation = await guest_of(shared)
        shared.invitations.revoke(invitation.token)
        await page.until(lambda: page.closed)
        assert b"You need an invitation" in (await page.phone.fetch(page.address)).body

    run(test)


def test_a_teacher_comes_in_by_their_own_link_and_is_hung_up_on_when_removed(shared):
    staff, phone = Staff(shared.records), Phone()
    (_, first), (bo, second) = staff.add("Ann"), staff.add("Bo")

    async def test():
        assert (await phone.fetch(f"{shared.url}host/{first}")).code == 403
        assert "Ann" in (await phone.open(f"{shared.url}teach/{first}.")).html
        assert b"Sign out, Ann?" in (await phone.fetch(f"{shared.url}sign-out")).body
        left = await phone.fetch(f"{shared.url}sign-out", method="POST", body="")
        assert b"You are signed out" in left.body
        assert (await phone.fetch(shared.url)).code == 403

        await phone.fetch(f"{shared.url}teach/{first}")
        page = await phone.open(f"{shared.url}teach/{second}")
        assert "Bo" in page.html
        staff.remove(bo.id)
        await page.until(lambda: page.closed)
        for path in ("app/teacher.ipynb", f"teach/{second}"):
            assert (await phone.fetch(shared.url + path)).code == 403

    run(test)


def test_an_exam_holds_a_teacher_only_as_a_colleague_s_pupil():
    guard = access.Access(Addresses(8866, share=True))
    with guard.records as records:
        exam = set_up_class(records, "Friday", ["whist-scoring"], 1, exam=True, seed=1)
        (ann, key), (learner, token) = Staff(records).add("Ann"), records.new_learner("Ann")

        def is_held(*passes):
            jar = SimpleCookie({access.PASSES: ".".join(passes), access.LEARNERS: token})
            return bool(access.Check(guard, SimpleNamespace(cookies=jar)).exam_lock())

        assert (is_held(exam.invitation.token), is_held(exam.invitation.token, key)) == (
            True,
            False,
        )
        Store(records).pupils.join(exam.group.id, learner.id, name="Ann")
        assert is_held(key)
        Store(records).teaching.add(exam.group.id, ann.id)
        assert not is_held(key)


def test_guessing_codes_is_stopped_and_links_still_work(shared):
    invitation = shared.invitations.make("exercises/terms-quiz.ipynb", "Test", with_code=True)

    async def guess(code):
        body = urlencode({"code": code})
        return (await Phone().fetch(shared.url + "join", method="POST", body=body)).code

    async def test():
        assert await guess(f" {invitation.code[:3]}-{invitation.code[3:].lower()}") == 200
        assert [await guess("") for _ in range(access.GUESSES_EACH)] == [403] * access.GUESSES_EACH
        assert await guess(invitation.code) == 429
        assert (await Phone().fetch(f"{shared.url}join/{invitation.token}.")).code == 200

    run(test)


def test_forged_addresses_do_not_lift_the_limit_and_time_does(monkeypatch):
    guesses = access.Guesses()
    for number in range(access.GUESSES_IN_ALL):
        assert guesses.allowed(str(number))
        guesses.count(str(number))
    assert not guesses.allowed("another")
    monkeypatch.setattr(access, "MINUTE", -1)
    assert guesses.allowed("another")


@pytest.mark.parametrize(
    ("host", "here", "network", "proxied"),
    [
        ("127.0.0.1:8866", True, True, True),
        ("LOCALHOST", True, True, True),
        ("[::1]:8866", True, True, True),
        ("192.168.1.5:8866", False, True, True),
        ("cards.example.org", False, False, True),
        ("cards.example.org.other.example", False, False, False),
        ("", False, False, False),
    ],
)
def test_which_hosts_are_ours(host, here, network, proxied):
    sites = Addresses(1), Addresses(1, share=True), Addresses(1, public="https://cards.example.org")
    assert [addresses.is_ours(host) for addresses in sites] == [here, network, proxied]


def test_a_new_key_shuts_out_the_old_one():
    def key(*flags):
        return (
            subprocess.run([OVERSIX, "key", *flags], capture_output=True, text=True, check=True)
            .stdout.strip()
            .removeprefix("/host/")
        )

    first = key()
    assert key() == first
    with open_records() as records:
        ann, hers = Staff(records).add("Ann")
        second = key("--new")
        assert Staff(records).holding([hers]) == ann
        assert [access.Keys(records).fit([each]) for each in (first, second)] == [False, True]
    refused = subprocess.run(
        [OVERSIX, "--address", "cards.example.org/x"], capture_output=True, text=True
    )
    assert "Give it as https://" in refused.stderr


def test_one_check_looks_up_the_invitations_once(monkeypatch):
    guard = access.Access(Addresses(8866, share=True))
    with guard.records as records:
        token = Invitations(records).make(TABLE, "Test").token
        request = SimpleNamespace(cookies=SimpleCookie({access.PASSES: token}))
        find = create_autospec(Invitations.find, side_effect=Invitations.find)
        monkeypatch.setattr(Invitations, "find", find)
        check = access.Check(guard, request)
        assert (check.refusal(), check.exam_lock(), find.call_count) == (None, None, 1)
        Invitations(records).revoke(token)
        assert access.Check(guard, request).refusal() == access.UNINVITED
