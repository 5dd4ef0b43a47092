"""How our pages compare with a bare Voilà page of one button, in the same run.

Usage: python benchmarks/pages.py [LOADS]   (Linux, for the memory figure)
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.driving import DESKTOP, OVERSIX, free_port, kernel_of, launch, running

BARE = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""
CARD, ANSWER = "button[data-card]", "[data-act=answer]"
# For each page: what must be clickable before it counts as open.
PAGES = {
    "lessons/whist/01-first-hand.ipynb": CARD,
    "lessons/whist/06-drawing-trump.ipynb": CARD,
    "exercises/drills/drawing-trump.ipynb": CARD,
    "exercises/drills/bidding.ipynb": ANSWER,
    "exercises/scoring-quiz.ipynb": ANSWER,
}
SETTLE = 6  # seconds between loads: a learner reads a page before opening the next
# From the click to the frame after the page changes, all on the browser's own clock.
CLICK = """(target) => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, watch) => {
    watch.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  }).observe(target.closest(".o6-body") ?? target,
             { childList: true, characterData: true, subtree: true });
  target.click();
})"""


def load(browser, address, ready):
    """A first visit, with nothing cached."""
    page = browser.new_context(**DESKTOP).new_page()
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("ready => document.querySelector(ready)", arg=ready, timeout=90_000)
    return page, time.perf_counter() - start


def clicks(page, name):
    """Milliseconds from each of some real answers to its feedback."""
    times = []

    def click(selector):
        page.wait_for_timeout(150)
        while page.locator("[data-busy]").count():
            page.locator("[data-busy] .o6-felt").first.dispatch_event("click")
        target = page.locator(f"{selector}:not([aria-disabled], :disabled)")
        if found := target.count():
            times.append(target.first.evaluate(CLICK))
        return found

    for _ in range(8):
        if name == "bare":
            click(".jupyter-button")
        elif name.startswith("lessons"):
            click(f"{ANSWER}[type=button]")
            click("[data-act=play_move]")
        else:
            if "quiz" in name:
                page.get_by_label("How many points?").fill("+4")
            click(ANSWER)
            click("[data-act=next]")
    return times


def measure(browser, server, name, address, ready):
    time.sleep(SETTLE)
    page, seconds = load(browser, address, ready)
    page.wait_for_timeout(1000)
    times = clicks(page, name)
    megabytes = kernel_of(server, page).memory_full_info().uss / 2**20
    kernel = kernel_of(server, page)
    page.goto("about:blank")
    page.context.close()
    if name == "bare":
        kernel.kill()  # stock Voilà leaves it running
    return seconds, megabytes, times


def bare_voila(folder):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)], metadata=kernel)
    nbformat.write(notebook, Path(folder) / "bare.ipynb")
    voila = shutil.which("voila", path=Path(sys.executable).parent)
    stock = [voila, "bare.ipynb", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    return running(folder, *stock, "--KernelManager.autorestart=False")


def main(loads):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        with bare_voila(folder) as bare, running(folder, OVERSIX, "--port", 0) as ours:
            subjects = {"bare": (bare, bare.url, ".jupyter-button")}
            subjects |= {name: (ours, ours.url + name, ready) for name, ready in PAGES.items()}
            results = {name: [] for name in subjects}
            for number in range(loads):  # in turn, so that a busy spell falls on all alike
                print(f"Round {number + 1} of {loads}", file=sys.stderr)
                for name, (server, address, ready) in subjects.items():
                    results[name].append(measure(browser, server, name, address, ready))

            crowded = []
            for _ in range(loads):  # straight after another arrival, when no kernel is ready
                time.sleep(SETTLE)
                ours.get()
                page, seconds = load(browser, ours.url + next(iter(PAGES)), CARD)
                page.goto("about:blank")
                crowded.append(seconds)

    opened, memory = (statistics.median(run[n] for run in results["bare"]) for n in (0, 1))
    print("| Page | First click | Ratio | Kernel | Ratio | Click, 95th percentile |")
    print("|---|---|---|---|---|---|")
    for name, runs in results.items():
        seconds, megabytes = (statistics.median(run[n] for run in runs) for n in (0, 1))
        times = [each for run in runs for each in run[2]]
        slow = statistics.quantiles(times, n=20)[-1]
        print(
            f"| {name} | {seconds:.2f} s | {seconds / opened:.2f} | {megabytes:.0f} MB "
            f"| {megabytes / memory:.2f} | {slow:.0f} ms of {len(times)} |"
        )
    seconds = statistics.median(crowded)
    print(f"| The first, with no spare kernel | {seconds:.2f} s | {seconds / opened:.2f} | | | |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
