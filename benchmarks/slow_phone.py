"""A slow processor and a slow line, on loopback. Chromium's own throttles leave workers alone."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

import psutil

SLICE = 0.002  # seconds that a slowed process runs at a time


def renderers():
    """Those of the browsers that this process started. A tab's workers run in its renderer."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "--type=renderer" in " ".join(child.cmdline()) else []
    return found


@contextmanager
def slowed(times):
    """Every renderer is let run for only one slice of time in so many."""
    ended, known = threading.Event(), []

    def each(action, processes):
        for process in processes:
            with suppress(psutil.Error):
                action(process)

    def look():
        while not ended.wait(0.05):
            known[:] = renderers()

    def hold_back():
        while not ended.wait(SLICE):
            each(psutil.Process.suspend, held := list(known))
            time.sleep(SLICE * (times - 1))
            each(psutil.Process.resume, held)

    threads = [threading.Thread(target=job) for job in (look, hold_back) if times > 1]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        ended.set()
        for thread in threads:
            thread.join()


@contextmanager
def line(port, bits_a_second, round_trip):
    """Gives the port of a relay to this one. All its connections share the one line."""
    loop, free_at = asyncio.new_event_loop(), {"up": 0.0, "down": 0.0}

    async def carry(way, reader, writer):
        with suppress(OSError):
            while data := await reader.read(16384):
                free_at[way] = max(free_at[way], loop.time()) + 8 * len(data) / bits_a_second
                loop.call_at(free_at[way] + round_trip / 2, writer.write, data)
                await asyncio.sleep(free_at[way] - loop.time() - 0.005)
        loop.call_at(max(free_at[way], loop.time()) + round_trip, writer.close)

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry("up", reader, far_writer), carry("down", far_reader, writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(connect, "127.0.0.1", 0)
    relay = asyncio.run_coroutine_threadsafe(listening, loop).result()
    try:
        yield relay.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(relay.close)
