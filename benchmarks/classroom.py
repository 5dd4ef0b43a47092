"""Thirty simulated pupils arrive together and do an assignment, beside thirty bare Voilà pages.

Usage: python benchmarks/classroom.py [PUPILS]   (Linux, for the memory figure)

Thirty browsers on one machine would measure the browser. So one light client speaks the page's
own protocol to both servers, on loopback: it fetches no scripts and draws nothing.
"""

import asyncio
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

import nbformat
import psutil
from pages import BARE

from oversix.exercises.records import open_records

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.driving import OVERSIX, free_port, running
from support.ready_class import set_up_class
from support.simulated import answer, join, kept
from support.speaking import Phone

SKILLS, EACH = ("bidding", "drawing-trump", "opening", "whist-scoring"), 3
THINKING = (1.0, 3.0)  # seconds before each press, which is far brisker than a real class
LIMIT = 110  # seconds for either server's part


def family(server):
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def gigabytes(server):
    """PSS shares each page of memory among the processes that use it, so it adds up."""
    total = 0
    for process in family(server):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e9


async def settle(server, address):
    """Serve one page first, and let the coach finish loading."""
    await (await Phone().open(address)).leave()
    busy = True
    while busy:
        before = sum(sum(process.cpu_times()[:2]) for process in family(server))
        await asyncio.sleep(3)
        busy = sum(sum(process.cpu_times()[:2]) for process in family(server)) - before > 0.05


async def timed(times, work):
    start = time.perf_counter()
    result = await work
    times.append(time.perf_counter() - start)
    return result


async def crowd(server, visitors):
    """Those who got to the end, and the most memory seen on the way."""
    together = asyncio.gather(*visitors, return_exceptions=True)
    most = 0
    while not together.done():
        await asyncio.wait([together], timeout=5)
        most = max(most, await asyncio.to_thread(gigabytes, server))
    for fault in (each for each in together.result() if isinstance(each, Exception)):
        print(f"A visitor failed: {fault!r:.300}", file=sys.stderr)
    return [each for each in together.result() if not isinstance(each, Exception)], most


async def bare_pages(server, count):
    times = []
    await settle(server, server.url)
    visits = (timed(times, Phone().open(server.url)) for _ in range(count))
    pages, memory = await crowd(server, (asyncio.wait_for(visit, LIMIT) for visit in visits))
    await asyncio.gather(*(page.leave() for page in pages))
    return times, memory


async def lesson(server, records, count):
    group, work, items, invitation = set_up_class(records, "Benchmark", SKILLS, EACH, seed=1)
    link, times, given = f"{server.url}join/{invitation.token}", defaultdict(list), {}

    async def pupil(name):
        random = Random(name)

        async def after_thought(kind, press):
            await asyncio.sleep(random.uniform(*THINKING))
            return await timed(times[kind], press)

        page = await timed(times["arrival"], Phone().open(link))
        await after_thought("other", join(page, name))
        await after_thought("other", page.press("open", work.id))
        for number in range(1, len(items)):
            item, given[name, item] = await after_thought("feedback", answer(page, random))
            await after_thought("other", page.press("next"))
            assert f"Question {number + 1} of" in page.html
        return name, page

    async def last_answer(name, page):
        item, given[name, item] = await timed(times["at once"], answer(page, Random(name)))

    await settle(server, link)
    empty = gigabytes(server)
    pupils = (asyncio.wait_for(pupil(f"Pupil {n}"), LIMIT) for n in range(count))
    pages, most = await crowd(server, pupils)
    done, _ = await crowd(server, (last_answer(*each) for each in pages))
    await asyncio.gather(*(page.leave() for _, page in pages))
    found = kept(records, group)
    # The records give a set score its minus sign.
    lost = sum(found.get(key, "").lstrip("-") != said for key, said in given.items())
    memory = {"empty": empty, "most": most, "after": gigabytes(server)}
    return times, memory, len(done), len(given), lost


def slowest_twentieth(times):
    return f"{statistics.quantiles(times, n=20, method='inclusive')[-1] * 1000:.0f} ms"


def row(name, ours, bare="", ratio="", *, aim=""):
    print(f"| {name} | {ours} | {bare} | {ratio} | {aim} |")


def main(count):
    os.environ.pop("OVERSIX_DATABASE", None)  # nobody's real records get these pupils
    voila = shutil.which("voila", path=Path(sys.executable).parent)
    with tempfile.TemporaryDirectory() as folder:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
        cells = [nbformat.v4.new_code_cell(BARE)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), f"{folder}/b.ipynb")
        stock = [voila, "b.ipynb", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        stock.append("--KernelManager.transport=ipc")  # as ours: TCP ports collide in a crowd
        print(f"{count} bare pages", file=sys.stderr)
        with running(folder, *stock) as server:
            bare, bare_memory = asyncio.run(bare_pages(server, count))
        print(f"{count} pupils", file=sys.stderr)
        # An address calls for invitations, as in a real class, and the server stays on loopback.
        with (
            running(folder, OVERSIX, "--port", 0, "--address", "http://localhost") as server,
            open_records(Path(folder) / "data" / "records.sqlite") as records,
        ):
            times, memory, served, given, lost = asyncio.run(lesson(server, records, count))

    row("", "oversix", "Bare Voilà", "Ratio", aim="Aim")
    print("|---|---|---|---|---|")
    row("Served to the end", f"{served} of {count}", f"{len(bare)} of {count}", aim="All")
    row("Answers lost", f"{lost} of {given}", aim="None")
    for name, figure in (("median", statistics.median), ("last", max)):
        ours, theirs = figure(times["arrival"]), figure(bare)
        ratio = f"{ours / theirs:.2f}"
        row(f"Arrival, {name}", f"{ours:.1f} s", f"{theirs:.1f} s", ratio, aim="1.3×")
    ratio = f"{memory['most'] / bare_memory:.2f}"
    row("Most memory", f"{memory['most']:.2f} GB", f"{bare_memory:.2f} GB", ratio, aim="2 GB")
    row("Memory before, and after all leave", f"{memory['empty']:.2f}, {memory['after']:.2f} GB")
    row("Feedback, 95th percentile", slowest_twentieth(times["feedback"]), aim="200 ms")
    row("The same, all pressing at once", slowest_twentieth(times["at once"]))
    row("Other presses, 95th percentile", slowest_twentieth(times["other"]))
    sys.exit(served < count or lost > 0)


if __name__ == "__main__":
    main(max(2, min(60, int(sys.argv[1]))) if sys.argv[1:] else 30)
