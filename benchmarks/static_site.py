"""The static site beside the served product, on this machine and as on a slow phone.

Usage: python benchmarks/static_site.py [LOADS [BUILT_SITE]]   (Linux, for the memory figure)
"""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from pages import SETTLE, clicks
from playwright.sync_api import sync_playwright
from slow_phone import line, renderers, slowed
from support import positions
from support.driving import OVERSIX, PHONE, QUIET, chromium_path, running
from support.hosting import Files, hosted, in_pyodide

PHONES = {"This machine": (1, None), "Four times slower, 10 Mbit/s": (4, (10e6, 0.04))}
FIRST, SECOND = "lessons/whist/01-first-hand", "lessons/whist/02-who-wins"
NEXT = ("03-bidding", "04-sure-books", "05-kitty")
DRILL, ADVISER = "exercises/drills/bidding", "exercises/what-should-i-bid"
AIMS = {
    "First card, first visit": "0.2",
    "First mark, first visit": "1.5",
    "First mark, second visit": "1",
    "The next page": "0.15",
    "The next page, ready for a press": "",
    "A press, 95th percentile": "1.5",
    "Advice on a bid, tap to screen": "2",
}
# Notes when each page's first card and first mark appear, and presses as soon as it can.
WATCH = """(() => {
  const now = () => performance.timeOrigin + performance.now();
  window.seen = {};
  new MutationObserver(() => {
    const here = (seen[location.pathname] ??= {});
    const first = document.querySelector(".o6-output");
    if (first === window.left) return;
    if (document.querySelector(".o6-output [data-card] svg")) here.card ??= now();
    if (first?.querySelector(".o6-note:is(.o6-right, .o6-wrong)")) here.mark ??= now();
    if (document.querySelector("main[data-ready], [data-voila] .o6-box")) here.ready ??= now();
    const answer = first?.querySelector("[data-act=answer]");
    if (answer && /\\/0[12]-/.test(location.pathname) && !here.pressed) {
      here.pressed = true;
      setTimeout(() => answer.click());
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
})()"""
FOLLOW = """(name) => {
  window.left = document.querySelector(".o6-output");
  setTimeout(() => document.querySelector(`a[href*="${name}"]`).click());
  return performance.timeOrigin + performance.now();
}"""


@cache
def zipped(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class Compressing(Files):
    """As web hosts do, and as the served product does. It notes when each file was sent."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = self.translate_path(urlsplit(self.path).path)
        if not Path(path).is_file():
            return super().do_GET()
        packed = path.endswith((".pack", ".png"))
        body = Path(path).read_bytes() if packed else zipped(path)
        self.server.asked.append((1000 * time.time(), len(body)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        if not packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)
        return None


class Subject:
    def __init__(self, url, ending, host=None):
        self.url, self.ending, self.host = url, ending, host
        self.found = defaultdict(list)

    @contextmanager
    def browser(self, playwright, profile, phone):
        """A whole browser, so that a second visit has only what the first one stored."""
        with ExitStack() as stack:
            port = urlsplit(self.url).port
            relay = stack.enter_context(line(port, *phone[1])) if phone[1] else port
            rules = f"--host-resolver-rules=MAP 127.0.0.1:{port} 127.0.0.1:{relay}"
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=chromium_path(playwright), args=[*QUIET, rules], **PHONE
            )
            stack.callback(context.close)
            stack.enter_context(slowed(phone[0]))
            context.set_default_timeout(180_000)
            context.add_init_script(WATCH)
            time.sleep(SETTLE)
            yield (page := context.pages[0])
            page.goto("about:blank")

    def open(self, page, name):
        page.goto(self.url + name + self.ending, wait_until="commit")
        return page.evaluate("performance.timeOrigin")

    def visit(self, playwright, phone):
        found = self.found
        with tempfile.TemporaryDirectory() as profile:
            with self.browser(playwright, profile, phone) as page:
                began = self.open(page, FIRST)
                card, mark = when(page, FIRST, "card"), when(page, FIRST, "mark")
                found["First card, first visit"].append(card - began)
                found["First mark, first visit"].append(mark - began)
                if self.host:
                    page.wait_for_selector("#o6-offline[data-state=ready]")
                    for name, end in (("card", card), ("mark", mark), ("all", float("inf"))):
                        found[name].append(sum(n for at, n in self.host.asked if began <= at < end))
            with self.browser(playwright, profile, phone) as page:
                began = self.open(page, SECOND)
                found["First mark, second visit"].append(when(page, SECOND, "mark") - began)
                self.wander(page)

    def wander(self, page):
        found = self.found
        for name in NEXT:
            time.sleep(SETTLE)
            began = page.evaluate(FOLLOW, name)
            found["The next page"].append(when(page, name, "card") - began)
            found["The next page, ready for a press"].append(when(page, name, "ready") - began)
        for name in ("lessons/whist/06-drawing-trump", DRILL):
            self.open(page, name)
            when(page, name, "ready")
            time.sleep(SETTLE)
            found["A press, 95th percentile"] += clicks(page, name)
        self.open(page, ADVISER)
        when(page, ADVISER, "ready")
        time.sleep(SETTLE)
        found["Advice on a bid, tap to screen"] += [advice(page) for _ in range(6)]
        found["memory"].append(max(each.memory_full_info().pss for each in renderers()))


def when(page, name, what):
    find = "([name, what]) => Object.entries(seen).find(([at]) => at.includes(name))?.[1][what]"
    return page.wait_for_function(find, arg=[name, what], polling=100).json_value()


def advice(page):
    """On a fresh hand each time, since a server remembers its answers."""
    page.wait_for_timeout(1000)
    return page.locator("[data-act=random]").first.evaluate("""(button) => new Promise((done) => {
      const [start, body] = [performance.now(), button.closest(".o6-body")];
      let thinking = false;
      new MutationObserver(() => {
        if (!body.querySelector(".o6-choices")) thinking = true;
        else if (thinking) done(performance.now() - start);
      }).observe(body, { childList: true, subtree: true });
      button.click();
    })""")


def row(label, theirs, ours, aim):
    return f"| {label} | {theirs:,.0f} ms | {ours:,.0f} ms | {ours / theirs:.2f} | {aim} |"


def report(title, served, site):
    print(f"\n| {title} | Served | Site | Ratio | Aim |\n|---|---|---|---|---|")
    for name, aim in AIMS.items():
        slow = "95th" in name
        theirs, ours = (
            statistics.quantiles(times, n=20)[-1] if slow else statistics.median(times)
            for times in (served[name], site[name])
        )
        print(row(f"{name} ({len(site[name])})", theirs, ours, aim))
    card, mark, whole, memory = (max(site[name]) for name in ("card", "mark", "all", "memory"))
    print(
        f"\nAt most {card / 1e3:.0f} KB before the first card, {mark / 1e6:.1f} MB before the first"
        f" mark and {whole / 1e6:.1f} MB in all. The tab took {memory / 1e6:.0f} MB.",
        flush=True,
    )


def report_the_coach(site):
    """The coach alone, on every kind of position, in the site's Pyodide under node."""
    views = positions.positions(1)
    native = positions.seconds_of_advice(views)
    timing = positions.in_scope(views) + "json.dumps(positions.seconds_of_advice(views))"
    counts = Counter(map(positions.kind_of, views))
    print("\n| Advice, mean | Native | Site | Ratio | Aim |\n|---|---|---|---|---|")
    for kind, seconds in in_pyodide(site, timing).items():
        theirs, ours = (1000 * total / counts[kind] for total in (native[kind], seconds))
        print(row(f"{kind} ({counts[kind]})", theirs, ours, "2"))


def main(loads="3", built=None):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(built or Path(folder, "site"))
        if not built:
            subprocess.run([OVERSIX, "site", site], check=True, stdout=sys.stderr)
        for path in site.rglob("*.*"):
            zipped(str(path))
        with hosted(site, Compressing) as host, running(folder, OVERSIX, "--port", 0) as server:
            for title, phone in PHONES.items():
                subjects = Subject(server.url, ".ipynb"), Subject(host.url, ".html", host)
                for _ in range(int(loads)):  # in turn, so that a busy spell falls on both alike
                    for subject in subjects:
                        subject.visit(playwright, phone)
                report(title, *(subject.found for subject in subjects))
        report_the_coach(site)


if __name__ == "__main__":
    main(*sys.argv[1:])
