"""The service worker, on a site of a few bytes that has the real offline.js and no Python."""

import os
import shutil
import time
from itertools import count

import pytest
from support import ROOT
from support.driving import wait_for
from support.hosting import SUB_PATH, Files, hosted
from support.tabs import ENGINES, tabs

from oversix.app.site.build import offline

PAGE = """<!DOCTYPE html><html data-version="{version}"><link rel="icon" href="data:,">
<body><h1>{name} {version}</h1><footer class="o6-footer"></footer><script type="module">
import * as offline from "{root}assets/{version}/offline.js";
window.offline = offline;
window.asset = async (name) => (await fetch("{root}assets/{version}/" + name)).text();
offline.goOffline();
</script></body></html>"""
READY, UPDATED = (f'#o6-offline[data-state="{state}"]' for state in ("ready", "updated"))
# Until the browser has installed what the host now has, or has given up.
TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((done) => setTimeout(done, 50));
}"""

# A host dates its files to the second, and would call two builds in one second the same.
SECONDS = count(int(time.time()))


def build(folder, version, lesson="lessons/one"):
    shutil.rmtree(folder, ignore_errors=True)
    (assets := folder / "assets" / version).mkdir(parents=True)
    for name in ("offline.js", "caching.js"):
        shutil.copy(ROOT / "app/site/static" / name, assets)
    (assets / "python.pack").write_text("the same in every version")
    (assets / "rules.pack").write_text(f"rules {version}")
    (folder / "lessons").mkdir()
    for page, name, root in (("index", "index", "./"), ("lessons/one", lesson, "../")):
        (folder / f"{page}.html").write_text(PAGE.format(name=name, root=root, version=version))
    offline.finish(folder, version)
    os.utime(folder / offline.WORKER, (now := next(SECONDS), now))
    return folder


class Meddling(Files):
    """As some large hosts do, it sends x.html on to x, and adds to every page."""

    def do_GET(self):
        path = self.path.partition("?")[0]
        file = self.server.folder / path.removeprefix(SUB_PATH)
        page = file / "index.html" if path.endswith("/") else file.with_suffix(".html")
        if path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", path.removesuffix(".html").removesuffix("index"))
            self.end_headers()
        elif page.is_file():
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.read_bytes().replace(b"</body>", b"<p>Our host</p></body>"))
        else:
            super().do_GET()


@pytest.fixture(params=ENGINES)
def new_tab(request, browser, tmp_path_factory):
    with tabs(request.param, browser, tmp_path_factory.mktemp("profile")) as opening:
        yield opening


def kept(tab):
    """The version in each cache's name."""
    return sorted(name.split()[2] for name in tab.run("() => caches.keys()"))


def test_an_update_arrives_whole_and_leaves_an_open_tab_its_own_files(new_tab, tmp_path):
    with hosted(folder := build(tmp_path / "site", "v1")) as host:
        playing = new_tab(host.url)
        playing.text(READY)
        playing.run("() => { window.hand = 'half played' }")

        other = new_tab(host.url)
        for version, spoil in {
            "missing": lambda: (folder / "assets/missing/rules.pack").unlink(),
            "cut": lambda: (folder / "assets/cut/rules.pack").write_text("rules c"),
            "stale": lambda: (folder / "lessons/one.html").write_text("<body>Older</body>"),
        }.items():
            build(folder, version)
            spoil()
            other.run(TRY_UPDATE)
            other.open(host.url + "lessons/one.html")
            assert (other.text("h1"), "Ready" in other.text(READY)) == ("lessons/one v1", True)
            other.run(TRY_UPDATE)
            assert not other.run("() => offline.beforeLeaving()")

        build(folder, "v2")
        other.open(host.url)  # a reload is enough
        assert "new version" in playing.text(UPDATED)
        assert playing.run("() => offline.beforeLeaving()")
        other.open(host.url)
        assert (other.text("h1"), "Ready" in other.text(READY)) == ("index v2", True)
        assert [path for path in host.asked if "python.pack" in path] == [
            f"{SUB_PATH}assets/v1/python.pack"
        ]
        assert playing.run("async () => [hand, await asset('rules.pack')]") == [
            "half played",
            "rules v1",
        ]

        playing.close()
        build(folder, "v3")
        other.run("() => dispatchEvent(new Event('online'))")  # an app that is never closed
        other.text(UPDATED)
        wait_for(lambda: kept(other) == ["v2", "v3"], "the first version to be dropped")

        other.open(host.url)
        build(folder, "v3", lesson="reworded")  # a page has changed, and no asset
        other.run(TRY_UPDATE)
        wait_for(lambda: kept(other) == ["v3"], "the other releases to be dropped")
    other.open(host.url + "lessons/one.html")
    assert other.text("h1") == "reworded v3"


def test_two_sites_on_a_meddling_host_answer_every_form_of_address(new_tab, tmp_path):
    outer = build(tmp_path / "site", "outer")
    build(outer / "inner", "inner")
    with hosted(outer, Meddling) as host:
        tab = new_tab(host.url + "index.html")
        tab.text(READY)
        tab.open(host.url + "inner/lessons/one.html")
        tab.text(READY)
        assert kept(tab) == ["inner", "outer"]
        tab.run("async () => caches.delete((await caches.keys())[0])")  # as another app might
        tab.open(host.url)
        tab.text(READY)
    for address, heading in {
        "": "index outer",
        "?from=a+friend#bridge": "index outer",
        "lessons/one": "lessons/one outer",
        "lessons/one.html?deal=7": "lessons/one outer",
        "inner/": "index inner",
        "inner/lessons/": "There is no such page",
    }.items():
        tab.open(host.url + address)
        assert tab.text("h1") == heading
    tab.follow("a[href]", READY)
    assert tab.text("h1") == "index inner"


def test_it_says_why_it_cannot_be_kept_and_tries_again(browser, tmp_path):
    def told(page, state):
        return page.inner_text(f'#o6-offline[data-state="{state}"]')

    with hosted(folder := build(tmp_path / "site", "v1")) as host, browser.new_page() as page:
        page.goto(host.url.replace("127.0.0.1", "cards.example.org"))
        assert "does not start with https" in told(page, "insecure")

        (folder / "assets/v1/rules.pack").unlink()
        page.goto(host.url)
        assert "a missing or changed file" in told(page, "broken")

        build(folder, "v1")
        tools = page.context.new_cdp_session(page)
        origin = {"origin": host.url.removesuffix(SUB_PATH)}
        tools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "cache_storage"})
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 30_000})
        page.reload()
        assert "no room" in told(page, "full")
        assert page.evaluate("caches.keys()") == []  # what room there is goes to the record

        tools.send("Storage.overrideQuotaForOrigin", origin)
        page.reload()
        assert told(page, "ready") == "Ready to use with no internet."
