"""One class across two servers on PostgreSQL, behind the proxy that the guide gives."""

import asyncio
from contextlib import ExitStack
from random import Random
from urllib.parse import urlsplit

from support.driving import OVERSIX, free_port, running
from support.proxy import NAME, proxying
from support.ready_class import set_up_class
from support.simulated import answer, join, kept
from support.speaking import Phone

from oversix.app.classroom.store import Store
from oversix.app.server.handlers import RECHECK
from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import Invitations


async def serves(server, page):
    return (await page.phone.fetch(f"{server.url}api/kernels/{page.kernel_id}")).code == 200


async def teach(servers, proxy, records, cluster):
    group, work, items, invitation = set_up_class(records, "Tuesdays", ["bidding"], 5, seed=1)
    random, given, pages = Random(1), {}, {}

    async def all_answer():
        for name, page in pages.items():
            item, given[name, item] = await answer(page, random)
            await page.press("next")

    # The proxy picks a server at random for each new browser, and then keeps to it.
    on_first = []
    while len(on_first) in (0, len(pages)):
        assert len(pages) < 25, "the proxy uses only one server"
        name = f"Pupil {len(pages)}"
        pages[name] = await Phone(proxy.certificate).open(f"{proxy.url}/join/{invitation.token}")
        await join(pages[name], name)
        await pages[name].press("open", work.id)
        on_first += [name] * await serves(servers[0], pages[name])
    await all_answer()

    # One server's key fits the other.
    key = urlsplit(servers[0].host_link).path
    assert (await Phone().fetch(servers[1].url + key[1:])).code == 200

    Store(records).hand_up.put_up(group.id, items[-1])
    for page in pages.values():
        await page.until(lambda page=page: items[-1].id in page.html)
    Store(records).hand_up.take_down(group.id)
    for page in pages.values():
        await page.until(lambda page=page: "Question 2 of 5" in page.html)

    cluster.stop()
    await asyncio.sleep(RECHECK / 1000)  # so that each server and each page meets it down
    cluster.start()
    await all_answer()

    servers[0].process.kill()
    for name in on_first:
        page = pages[name] = await pages[name].phone.open(f"{pages[name].address}&work={work.id}")
        assert await serves(servers[1], page)
        assert "Question 3 of 5" in page.html
    await all_answer()
    assert len(given) == 3 * len(pages)
    assert kept(records, group) == given

    Invitations(records).revoke(invitation.token)
    for page in pages.values():
        await page.until(lambda page=page: page.closed)


def test_one_class_on_two_servers_outlasts_the_database_and_either(
    caddy, cluster, postgres, tmp_path
):
    port = free_port()
    with ExitStack() as stack:
        servers = []
        for folder in (tmp_path / "one", tmp_path / "two"):
            folder.mkdir()
            command = [OVERSIX, "--port", 0, "--address", f"https://{NAME}:{port}"]
            servers.append(stack.enter_context(running(folder, *command)))
        ports = [urlsplit(server.url).port for server in servers]
        proxy = stack.enter_context(proxying(tmp_path, "Several servers", port, ports))
        asyncio.run(teach(servers, proxy, stack.enter_context(open_records()), cluster))
    assert not list(tmp_path.rglob("*.sqlite"))
    assert not [server.log for server in servers if "Traceback" in server.log]
