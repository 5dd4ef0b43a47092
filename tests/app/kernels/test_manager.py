"""A real server with few seats, visited without a browser."""

import asyncio
import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
import pytest
from support.driving import is_alive, kernel_of, oversix_with, running, wait_for
from support.speaking import Page, Phone
from tornado.httpclient import HTTPClientError

from oversix.app.kernels.forking import CAN_FORK
from oversix.app.kernels.manager import ThisPython

SEATS = 4
forking = pytest.mark.skipif(not CAN_FORK, reason="kernels are forked only on Linux")


@contextmanager
def serving(folder, **settings):
    with running(folder, *oversix_with("app.kernels.manager", **settings), "--port", 0) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    limits = {"MOST_PAGES": SEATS, "MOST_EACH": 3, "LOADING_EACH": 2}
    with serving(tmp_path_factory.mktemp("small"), **limits) as server:
        yield server


def kernels_of(server):
    """Each kernel listens on sockets in the server's folder."""
    found = []
    for child in psutil.Process(server.process.pid).children(recursive=True):
        try:
            found += [child] * any("/kernel-" in c.laddr for c in child.net_connections("unix"))
        except psutil.Error:
            continue
    return found


async def leave(*pages):
    await asyncio.gather(*(page.leave() for page in pages))


async def answers(page):
    drawn = page.models[page.panel]["shown"]["drawn"]
    await page.press("greet")
    return page.models[page.panel]["shown"]["drawn"] > drawn


def test_a_burst_fills_the_seats_and_closed_tabs_give_them_back(small):
    async def visit():
        phones = [Phone() for _ in range(3 * SEATS)]
        replies = await asyncio.gather(*(phone.fetch(small.url) for phone in phones))
        assert sorted(reply.code for reply in replies) == [200] * SEATS + [503] * 2 * SEATS
        assert all(b"Every seat is taken" in r.body for r in replies if r.code == 503)
        served = [(phone, r) for phone, r in zip(phones, replies, strict=True) if r.code == 200]
        pages = [Page(phone, small.url, reply.body.decode()) for phone, reply in served]
        await asyncio.gather(*(page.connect() for page in pages))
        kernels = kernels_of(small)
        assert len(kernels) == SEATS
        await leave(*pages)
        assert wait_for(lambda: not any(k.is_running() for k in kernels), "even zombies to go")
        await leave(await Phone().open(small.url))

    asyncio.run(visit())


def test_reloading_keeps_nobody_out(small):
    async def visit():
        restless = Phone()
        first = await restless.open(small.url)
        first.hang_up()
        address = urlsplit(small.url)
        request = f"GET / HTTP/1.1\r\nHost: {address.netloc}\r\n"
        request += f"Cookie: _xsrf={restless.cookies['_xsrf']}\r\n\r\n"
        for _ in range(5 * SEATS):  # given up before they arrive
            _, line = await asyncio.open_connection(address.hostname, address.port)
            line.write(request.encode())
            await asyncio.sleep(0.02)
            line.close()
        for _ in range(SEATS):  # given up before their scripts could say goodbye
            assert (await restless.fetch(small.url)).code == 200
        last = await restless.open(small.url)
        others = [await Phone().open(small.url) for _ in range(SEATS - 1)]
        assert all([await answers(page) for page in (last, *others)])
        await leave(last, *others)

    asyncio.run(visit())


def test_one_browser_cannot_hold_every_seat_open(small):
    async def visit():
        greedy = Phone()
        tabs = [await greedy.open(small.url) for _ in range(SEATS)]
        other = await Phone().open(small.url)
        assert all([await answers(page) for page in (*tabs[1:], other)])
        await leave(*tabs, other)

    asyncio.run(visit())


def test_without_forking_only_a_long_abandoned_page_makes_room(tmp_path):
    async def visit(server):
        sleeper = await Phone().open(server.url)
        kernel = kernel_of(server, sleeper)
        assert "ipykernel_launcher" in kernel.cmdline()
        await asyncio.sleep(2)
        assert (await Phone().fetch(server.url)).code == 503
        sleeper.hang_up()
        await asyncio.sleep(0.1)
        assert (await Phone().fetch(server.url)).code == 503
        await asyncio.sleep(2)
        assert await answers(await Phone().open(server.url))
        assert not is_alive(kernel)

    settings = {"MOST_PAGES": 1, "FORGET_WHEN_FULL": "module.timedelta(seconds=2)"}
    with serving(tmp_path, CAN_FORK=False, **settings) as server:
        asyncio.run(visit(server))


@forking
def test_forked_kernels_share_no_secret(small):
    async def visit():
        pages = [await Phone().open(small.url + "exercises/drills/bidding.ipynb") for _ in range(3)]
        assert len({kernel_of(small, page).ppid() for page in pages} - {small.process.pid}) == 1
        for page in pages:
            await page.press("answer", page.choices("answer")[0])
        assert len({page.panel for page in pages}) == 3
        assert len({token for page in pages for token in page.phone.tokens}) == 3
        await leave(*pages)

    asyncio.run(visit())


@forking
def test_the_fork_server_holds_nothing_heavy_and_no_generator_of_its_own():
    script = """
import gc, json, random, sys
from oversix.app.kernels.fork_server import preload
preload()
own = [each for each in gc.get_objects() if type(each) is random.Random]
print(json.dumps([list(sys.modules), sum(each is not random.random.__self__ for each in own)]))
"""
    output = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stdout
    modules, generators = json.loads(output)
    assert {"oversix.exercises.practice", "oversix.exercises.records.store"} < set(modules)
    assert not {"alembic", "numba", "numpy", "pandas", "psycopg", "voila"} & set(modules)
    assert generators == 0  # Python reseeds only its own after a fork


@forking
def test_the_fork_server_says_which_module_it_could_not_load():
    script = """
import sys
from oversix.app.kernels import fork_server
sys.modules["htpy"] = None
fork_server.main()
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "import of htpy halted" in ended.stderr
    assert "pages will open the slower way" in ended.stderr


@forking
def test_pages_outlive_the_fork_server_and_nothing_outlives_the_server(tmp_path):
    async def visit(server):
        before = await Phone().open(server.url)
        orphan = kernel_of(server, before)
        assert "oversix.app.kernels.fork_server" in orphan.parent().cmdline()
        orphan.parent().kill()
        after = [await Phone().open(server.url) for _ in range(2)]
        assert all([await answers(page) for page in (before, *after)])
        everything = [orphan, *psutil.Process(server.process.pid).children(recursive=True)]
        server.process.kill()
        assert wait_for(lambda: not any(map(is_alive, everything)), "its kernels to stop")

    with serving(tmp_path) as server:
        asyncio.run(visit(server))


@forking
def test_pages_open_when_the_fork_server_cannot_start(tmp_path, monkeypatch):
    start = "import sys, os\nif 'oversix.app.kernels.fork_server' in sys.orig_argv: os._exit(1)"
    (tmp_path / "sitecustomize.py").write_text(start)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")

    async def visit(server):
        page = await Phone().open(server.url)
        assert "ipykernel_launcher" in kernel_of(server, page).cmdline()
        assert await answers(page)

    with serving(tmp_path) as server:
        asyncio.run(visit(server))


def test_a_kernel_that_the_user_installed_is_never_chosen(tmp_path, monkeypatch):
    theirs = tmp_path / "kernels" / "python3"
    theirs.mkdir(parents=True)
    (theirs / "kernel.json").write_text('{"argv": ["another-python"]}')
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert ThisPython().get_kernel_spec("python3").argv[0] == sys.executable


def test_a_stale_tab_is_turned_away_without_a_word_in_the_hosts_window(small):
    async def visit():
        page = await Phone().open(small.url)
        token = {"X-XSRFToken": page.phone.cookies["_xsrf"]}
        release = f"{small.url}voila/api/shutdown/{page.kernel_id}"
        await page.phone.fetch(release, method="POST", body="", headers=token)
        await page.until(lambda: page.closed)
        with pytest.raises(HTTPClientError, match="404"):
            await page.connect()
        for path in (f"api/kernels/{page.kernel_id}", "voila/labextensions/anywidget/old.js"):
            assert (await page.phone.fetch(small.url + path)).code == 404
        assert (await Phone().fetch(release, method="POST", body="")).code == 403

    before = small.log
    asyncio.run(visit())
    assert small.log == before
