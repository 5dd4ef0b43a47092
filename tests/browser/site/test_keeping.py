"""A learner's record stays on the device, and the page says so whenever it might not."""

import json
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect
from support import ROOT
from support.driving import PHONE, QUIET, chromium_path, tap
from support.exports import holds
from support.images import image_of

from oversix.app.site.browser.records import TOKEN
from oversix.engine.words import counted
from oversix.exercises.records.browsers import hashed

READY, QUIZ = "main[data-ready]", "exercises/terms-quiz.html"
NOT_SAVING = "This is not being saved"
# As docs/formats.md describes it. With no bytes it only reads.
STORED = """async ([path, bytes]) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const opening = indexedDB.open(`oversix ${path}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  const database = await done(opening);
  const store = database.transaction("records", "readwrite").objectStore("records");
  if (bytes) {
    const image = Uint8Array.from(bytes, (letter) => letter.charCodeAt());
    store.clear();
    for (let n = 0; n << 15 < image.length; n++) store.put(image.slice(n << 15, (n + 1) << 15), n);
    store.put({ stamp: Math.random(), size: image.length }, "head");
  }
  const chunks = await done(store.getAll(IDBKeyRange.bound(0, Infinity)));
  database.close();
  return chunks.map((chunk) => String.fromCharCode(...chunk)).join("");
}"""


def stored(page, host, image=None):
    path = "/" + host.url.split("/", 3)[3]
    return page.evaluate(STORED, [path, image and image.decode("latin-1")]).encode("latin-1")


def ready(page, address):
    page.goto(address)
    page.wait_for_selector(READY)
    return page


def mark(page):
    """Answer one more question of a quiz."""
    if page.locator("[data-act=next]").count():
        tap(page.locator("[data-act=next]"))
    tap(page.locator("button[data-act=answer]:enabled").first)
    page.wait_for_selector("[data-act=next]")


def go(page, section):
    page.locator(".o6-nav").get_by_role("link", name=section).tap()
    page.wait_for_selector(READY)


def has(page, count):
    go(page, "Progress")
    expect(page.get_by_text(f"{count} so far.")).to_be_visible()


def save_everything(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save everything").tap()
    return Path(download.value.path())


def add_file(page, file):
    page.get_by_label("Add a saved record").set_input_files(file)
    tap(page.get_by_role("button", name="Yes, add it"))


def test_answers_outlast_a_reload_two_tabs_and_a_closed_browser(
    browser, host, tmp_path, check_page
):
    def start():
        engines = SimpleNamespace(chromium=browser.browser_type)
        context = engines.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=chromium_path(engines), args=QUIET, **PHONE
        )
        context.set_default_timeout(90_000)
        return context

    with start() as context:
        first = context.new_page()
        first.goto(host.url + QUIZ)
        mark(first)  # before Python is up, and so before there is a database
        expect(first.get_by_text("has not promised to keep it")).to_be_visible()
        first.reload()
        first.wait_for_selector(f"{READY} [data-act=next]")
        second = ready(context.new_page(), f"{host.url}{QUIZ}#bridge")
        for page in (first, second, first):
            mark(page)
        for page in (first, second):
            tap(page.locator("[data-act=next]"))
            page.wait_for_selector("button[data-act=answer]:enabled")
        moment = first.evaluate("Date.now() + 1500")
        at_once = "(button, at) => void setTimeout(() => button.click(), at - Date.now())"
        for page in (first, second):
            page.locator("button[data-act=answer]:enabled").first.evaluate(at_once, moment)
        for page in (first, second):
            page.wait_for_selector("[data-act=next]")
    with start() as context:
        page = ready(context.new_page(), host.url + "app/progress.html")
        expect(page.get_by_text("6 answers so far.")).to_be_visible()
        expect(page.get_by_text("has not promised to keep it")).to_be_visible()
        check_page(page)
        assert b"terms-quiz" in stored(page, host)
        tap(page.get_by_role("button", name="Delete…"))
        tap(page.get_by_role("button", name="Delete it"))
        page.get_by_text("Nothing of it is left here.").wait_for()
        assert b"terms-quiz" not in stored(page, host)


def test_storage_that_is_full_or_cleared_loses_nothing(visit, host, check_page):
    page = visit(host.url + QUIZ, phone=True, ready=READY, service_workers="block")
    tools, origin = page.context.new_cdp_session(page), "/".join(host.url.split("/")[:3])
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    mark(page)
    page.get_by_text(NOT_SAVING).tap()
    expect(page.get_by_text("no room left")).to_be_visible()
    check_page(page)
    mark(page)
    page.get_by_role("link", name="your progress page").tap()
    assert len(json.loads(save_everything(page).read_bytes())["answers"]) == 2
    expect(page.get_by_text(NOT_SAVING)).to_be_visible()

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.get_by_text(NOT_SAVING)).to_be_hidden()
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    assert stored(page, host) == b""
    go(page, "Quiz")
    page.get_by_role("link", name="Words").tap()
    page.wait_for_selector(f"{READY} [data-act=next]")
    mark(page)
    has(ready(page, host.url), "3 answers")


def test_a_browser_that_stores_nothing_still_marks(visit, host):
    page = visit(host.url + "licences.html", phone=True, ready="body", service_workers="block")
    refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"

    def refuse(route):
        route.fulfill(response=(got := route.fetch()), body=refusal + got.text())

    page.context.route("**/storage.js", refuse)
    mark(ready(page, host.url + QUIZ))
    page.get_by_text(NOT_SAVING).tap()
    expect(page.get_by_text("will not let the site store anything")).to_be_visible()
    has(page, "1 answer")


def test_an_old_record_is_migrated_and_a_newer_one_is_left_alone(visit, host):
    sample = ROOT / "tests/exercises/records/samples/0003.sqlite"
    token, export = next(iter(json.loads(sample.with_suffix(".json").read_bytes()).items()))
    ours = (
        f"UPDATE learners SET token_hash = '{hashed(TOKEN)}' WHERE token_hash = '{hashed(token)}'"
    )
    page = visit(host.url + "licences.html", phone=True, ready="body")
    old = stored(page, host, image_of(sample.read_bytes(), ours))
    has(ready(page, host.url), counted(len(export["answers"]), "answer"))
    assert holds(json.loads(save_everything(page).read_bytes()), export)
    migrated = stored(page, host)
    assert migrated != old

    newer = stored(
        page, host, image_of(migrated, "UPDATE oversix_version SET version_num = '9999'")
    )
    go(page, "Quiz")
    page.get_by_role("link", name="Words").tap()
    page.wait_for_url(f"**/{QUIZ}*")
    mark(page)
    page.get_by_text("1 answer is not saved").tap()
    expect(page.get_by_text("too old to add to it")).to_be_visible()
    assert stored(page, host) == newer


def test_a_record_goes_from_the_site_to_a_server_and_back(visit, host, server):
    phone = visit(host.url + QUIZ, phone=True, ready=READY)
    mark(phone)
    has(phone, "1 answer")
    served = visit(server.url + "app/record.ipynb", phone=True)
    add_file(served, save_everything(phone))
    expect(served.get_by_text("Added 1 answer.").first).to_be_visible()
    served.goto(server.url + "exercises/terms-quiz.ipynb")
    served.wait_for_selector("[data-act=next]")  # the round has come too
    mark(served)
    served.goto(server.url + "app/progress.ipynb")
    add_file(ready(phone, host.url + "app/record.html"), save_everything(served))
    expect(phone.get_by_text("Added 1 answer. You had 1 already.").first).to_be_visible()
    has(ready(phone, host.url), "2 answers")


# Tabs with no Python: each turn adds one to the first byte of a three-chunk image.
COUNTING = """async (script) => {
  const { openStorage } = await import(script);
  const tab = () => {
    let [image, changed] = [new Uint8Array(70000), false];
    const turn = openStorage("counting", {
      load: (bytes) => (image = bytes.slice()),
      changed: () => (changed ? ((changed = false), image.slice()) : undefined),
      stored() {},
    });
    return { add: () => turn(() => ((image[0] += 1), (changed = true))), turn, image: () => image };
  };
  const [connections, puts, { transaction }] = [new Set(), [], IDBDatabase.prototype];
  IDBDatabase.prototype.transaction = function (...what) {
    return connections.add(this), transaction.apply(this, what);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    return puts.push(key), put.call(this, value, key);
  };
  const [one, two, found] = [tab(), tab(), {}];
  await Promise.all(Array.from({ length: 40 }, (_, n) => (n % 2 ? one : two).add()));
  connections.forEach((each) => each.close());
  puts.length = 0;
  found.dropped = [await one.add(), ...puts];
  found.thrown = await two.turn(() => null.fault).catch((error) => error.name);
  found.count = two.image()[0];

  // A frozen tab keeps the lock. The wait for it is cut short here.
  const [frozen, wait] = [[...connections].at(-1).transaction("records", "readwrite"), setTimeout];
  let holding = true;
  const hold = () => holding && (frozen.objectStore("records").get("head").onsuccess = hold);
  hold();
  window.setTimeout = (ring, ms) => wait(ring, Math.min(ms, 200));
  found.frozen = [await two.add(), two.image()[0]];
  [holding, window.setTimeout] = [false, wait];
  while (await two.turn(() => {})) await new Promise((ring) => wait(ring, 200));
  await one.turn(() => {});
  return { ...found, thawed: one.image()[0] };
}"""


def test_turns_take_the_lock_and_outlast_a_lost_connection_and_a_frozen_tab(visit, host):
    (script,) = host.folder.glob("assets/*/storage.js")
    page = visit(host.url + "licences.html", ready="body")
    assert page.evaluate(COUNTING, host.url + script.relative_to(host.folder).as_posix()) == {
        "dropped": ["", 0, "head"],
        "thrown": "TypeError",
        "count": 41,
        "frozen": ["busy", 42],
        "thawed": 42,
    }
