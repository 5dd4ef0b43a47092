import asyncio
import select
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from oversix.app.server import machine


def test_the_next_server_clears_a_killed_ones_folder_and_leaves_a_running_ones():
    dies = "import os; from oversix.app.server.machine import private_folder as make\n"
    dies += "folder = make(); print(folder.name, flush=True); os._exit(0)"
    with machine.private_folder() as running:
        left = subprocess.run([sys.executable, "-c", dies], capture_output=True, text=True).stdout
        assert "oversix-server-" in left
        with machine.private_folder() as latest:
            assert not Path(left.strip()).exists()
            assert Path(running).exists()
    assert not Path(latest).exists()


def test_more_sockets_than_select_takes_are_all_heard(monkeypatch):
    real = select.select

    def as_on_windows(readers, writers, others, timeout):
        assert max(len(readers), len(writers)) <= 8, "too many file descriptors in select()"
        return real(readers, writers, others, timeout)

    async def talk(pairs):
        loop = asyncio.get_running_loop()
        heard = asyncio.gather(*(loop.sock_recv(ours, 9) for ours, _ in pairs))
        for number, (_, theirs) in enumerate(pairs):
            loop.call_later(0.02, theirs.send, b"%d" % number)
        return await asyncio.wait_for(heard, 60)

    monkeypatch.setattr(select, "select", as_on_windows)
    monkeypatch.setattr(machine, "MOST_SELECTED", 8)
    with ExitStack() as stack:
        pairs = [tuple(map(stack.enter_context, socket.socketpair())) for _ in range(20)]
        for ours, _ in pairs:
            ours.setblocking(False)
        loop = asyncio.SelectorEventLoop(machine.BatchingSelector())
        stack.callback(loop.close)
        assert loop.run_until_complete(talk(pairs)) == [b"%d" % n for n in range(20)]
