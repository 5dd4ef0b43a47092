"""The learner's cookie and personal link, on a server that is shared by invitation."""

import asyncio
import re
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from support.ready_class import set_up_class
from support.speaking import Phone

from oversix.app.classroom.store import Store
from oversix.app.server.access import LEARNERS, PASSES
from oversix.exercises.records.invitations import Keys, Links


async def follow(server, phone, code, also=""):
    body = urlencode({"code": code, "also": also})
    return await phone.fetch(server.url + "me", method="POST", body=body)


def test_the_first_release_s_cookie_is_taken_over(shared):
    tokens = [shared.records.new_learner(name)[1] for name in ("Bo", "Ann")][::-1]
    phone, invitation = Phone(), shared.invitations.make("", "Test")
    phone.cookies = {LEARNERS: ".".join(tokens), PASSES: invitation.token}

    async def test():
        set_now = (await phone.fetch(shared.url)).headers.get_list("Set-Cookie")
        cookie = next(SimpleCookie(each) for each in set_now if LEARNERS in each)[LEARNERS]
        assert (cookie.value, cookie["httponly"]) == (".".join(tokens), True)
        page = await phone.open(shared.url + "app/record.ipynb")
        await page.press("greet")
        assert "Ann: 0 answers" in page.html
        assert ">Bo<" in page.html
        assert not any(token in page.source + str(page.models) for token in tokens)

    asyncio.run(test())


def test_join_in_two_tabs_makes_one_pupil_whose_link_lasts_as_their_invitation_does(shared):
    school = set_up_class(shared.records, "Tuesday", ["whist-terms"], 1)
    phone, new, late, before = Phone(), Phone(), Phone(), len(shared.records.learners())

    async def test():
        tabs = [await phone.open(f"{shared.url}join/{school.invitation.token}") for _ in range(2)]
        await asyncio.gather(*(tab.press("greet") for tab in tabs))
        await asyncio.gather(*(tab.press("join", name="<i>Ann") for tab in tabs))
        assert all("Hello, &lt;i&gt;Ann" in tab.html for tab in tabs)
        (pupil,) = Store(shared.records).pupils.of(school.group.id)
        assert len(shared.records.learners()) == before + 1

        page = await phone.open(shared.url + "app/record.ipynb")
        await page.press("show")
        code = re.search(r"/me/([\w-]+)", page.html)[1]
        assert b"Carry on as &lt;i&gt;Ann" in (await new.fetch(f"{shared.url}me/{code}")).body
        assert shared.records.in_browser(new.tokens) == []
        assert (await follow(shared, new, f"http://192.0.2.7:8866/me/{code}")).code == 200
        assert shared.records.learner(new.tokens[0]).id == pupil.learner_id

        shared.invitations.revoke(school.invitation.token)
        assert b"Your record is on this device now" in (await follow(shared, late, code)).body
        assert [(await each.fetch(shared.url)).code for each in (new, late)] == [403, 403]
        for wrong in ("BCDF-BCDF-BCDF-BCDF", "%00", "é"):
            assert (await follow(shared, Phone(), wrong)).code == 403

    asyncio.run(test())


def test_a_browser_s_own_record_is_kept_apart_unless_it_asks(shared):
    records, phone = shared.records, Phone()
    ann, stranger = records.new_learner("Ann")[0], records.new_learner("Cy")[0]
    bo, phone.cookies[LEARNERS] = records.new_learner("Bo")
    code = Links(records).show(ann.id, [])

    async def test():
        assert b"under the name Bo" in (await phone.fetch(f"{shared.url}me/{code}")).body
        await follow(shared, phone, code, also=stranger.id)
        assert records.in_browser(phone.tokens) == [ann, bo]
        await follow(shared, phone, code, also=bo.id)
        assert records.in_browser(phone.tokens) == [ann]
        assert records.names([bo.id, stranger.id]) == {stranger.id: "Cy"}

    asyncio.run(test())


def test_the_host_s_link_lets_a_phone_in_but_does_not_make_it_the_host(shared):
    phone, laptop = Phone(), Phone()

    async def test():
        page = await laptop.open(f"{shared.host_link}?to=app/record.ipynb")
        await page.press("show")
        code = re.search(r"/me/([\w-]+)", page.html)[1]
        assert (await follow(shared, phone, code)).code == 200
        assert not Keys(shared.records).fit(phone.cookies[PASSES].split("."))
        Keys(shared.records).revoke_all()
        assert (await phone.fetch(shared.url)).code == 403

    asyncio.run(test())
