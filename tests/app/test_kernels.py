import asyncio
import os
from datetime import timedelta

from oversix.app import kernels
from oversix.app.server import Course, private_folder


def test_past_the_limit_only_a_long_abandoned_page_makes_room(monkeypatch):
    monkeypatch.setattr(kernels, "MOST_PAGES", 1)

    async def visit(folder):
        course = Course(folder)
        manager = course.init_settings()["kernel_manager"]
        try:
            assert await manager.make_room()
            kernel_id = await manager.start_kernel()
            assert manager.get_kernel(kernel_id).transport == (
                "ipc" if os.name == "posix" else "tcp"
            )
            assert not await manager.make_room()

            monkeypatch.setattr(kernels, "FORGET_WHEN_FULL", timedelta(hours=-1))
            manager.notify_connect(kernel_id)
            assert not await manager.make_room()
            manager.notify_disconnect(kernel_id)
            assert await manager.make_room()
            assert len(manager) == 0
        finally:
            await manager.close()

    with private_folder() as folder:
        asyncio.run(visit(folder))
