"""Voilà, set up to show the course and nothing else."""

import asyncio
import gc
import logging
import os
import signal
import socket
import threading
import webbrowser
from typing import Any

import click
import jinja2
from tornado.httpserver import HTTPServer
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from oversix.app import caller
from oversix.app.kernels.manager import FORGET_AFTER, Kernels, ThisPython
from oversix.app.kernels.workers import Workers
from oversix.app.server import handlers, joining, machine, personal
from oversix.app.server.access import Access
from oversix.app.server.addresses import Addresses
from oversix.app.server.computer_seats import ComputerSeats
from oversix.app.server.pages import ROOT
from oversix.app.server.ports import LARGEST_MESSAGE
from oversix.app.server.upkeep import upkeep
from oversix.exercises.records import RecordsError
from oversix.widgets import bundle

# Of Voilà's routes, a page needs only these. The rest list and serve files.
VOILA_ROUTES = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")
SCRIPT, STYLES = "/static/widgets.js", "/static/widgets.css"
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
# The browser itself refuses any request to another host.
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'self'"


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration = Config(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=EXTENSIONS,
        multi_kernel_manager_class=Kernels,
        kernel_spec_manager_class=ThisPython,
        prelaunch_hook=handlers.add_caller_cell,
    )
    config.MappingKernelManager.cull_idle_timeout = int(FORGET_AFTER.total_seconds())
    config.NotebookNotary.db_file = ":memory:"
    config.VoilaExecutor.cell_error_instruction = "Running it in oversix lab shows why."
    if os.name == "posix":
        # Kernels that start together can collide on a TCP port.
        config.KernelManager.transport = "ipc"
    return config


class CourseServer(Voila):  # type: ignore[misc]
    """Configured here alone: a voila.json on the user's machine changes nothing."""

    def __init__(self, connection_dir: str) -> None:
        super().__init__(
            config=_config(),
            root_dir=str(ROOT),
            connection_dir=connection_dir,
            log_level=logging.ERROR,
        )
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths.insert(0, str(ROOT / "app" / "templates"))

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "contents_manager": handlers.NotebookSource(parent=self),
            "headers": {"Content-Security-Policy": POLICY, "Referrer-Policy": "same-origin"},
            # Jupyter's own error page needs files that are not served. Only scripts meet this one.
            "jinja2_env": jinja2.Environment(loader=jinja2.DictLoader({"error.html": ""})),
            "websocket_compression_options": {},
            "websocket_max_message_size": LARGEST_MESSAGE,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        page = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        return [
            *joining.ROUTES,
            *personal.ROUTES,
            (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", handlers.PageSocket),
            *(route for route in super().init_handlers() if route[0].startswith(VOILA_ROUTES)),
            (SCRIPT, handlers.BundleHandler, {"text": bundle.script(), "kind": "javascript"}),
            (STYLES, handlers.BundleHandler, {"text": bundle.styles(), "kind": "css"}),
            (r"/static/(.*)", handlers.StaticHandler, {"path": ROOT / "app" / "static"}),
            (r"/(.*)", handlers.PageHandler, page),
        ]


def _prepare_records(access: Access) -> str:
    """Create or migrate the records here, once, so that no page has to. Gives the host's key."""
    try:
        return caller.host_key(access.records)
    except (OSError, RecordsError) as trouble:
        if access.addresses.reach is not caller.Reach.HERE:
            raise click.ClickException(f"{trouble}\nInvitations need the records.") from None
        click.echo(f"{trouble}\nThe course still works, but no answers will be saved.", err=True)
        return ""


def _announce(addresses: Addresses, key: str) -> str:
    """Say where oversix is, and give the address for this computer's own browser."""
    own = f"{addresses.local}/host/{key}" if key else addresses.local
    lines = [f"oversix is open at {addresses.local}/"]
    if addresses.address != addresses.local:
        lines.append(
            f"Guests reach it at {addresses.address}/ with an invitation from a table or class."
        )
    elif addresses.share:
        lines.append("This computer is on no network, so nobody else can reach it yet.")
    if key:
        lines.append(f"The host's and teacher's link, to keep to yourself: {own}")
    if key and addresses.address != addresses.local:
        lines.append(f"The same from another device: {addresses.address}/host/{key}")
    click.echo("\n".join(lines))
    click.echo("Leave this window open while you play. Ctrl+C stops it.", err=True)
    return own


async def _run(
    sockets: list[socket.socket], addresses: Addresses, open_browser: bool, folder: str
) -> None:
    access = Access(addresses)
    key = _prepare_records(access)
    course = CourseServer(folder)
    settings = course.init_settings()
    if addresses.public:
        settings["allow_origin"] = addresses.public  # a proxy may pass on a Host of its own
    course.app = handlers.CheckedApplication(course.init_handlers(), access=access, **settings)
    # Nothing is posted but a code.
    server = HTTPServer(course.app, xheaders=bool(addresses.public), max_body_size=2**16)
    server.add_sockets(sockets)
    workers = Workers(folder)
    course.kernel_manager.environment = workers.environment | {bundle.SCRIPT_ADDRESS: SCRIPT}
    course.kernel_manager.keep_spare()
    os.environ.update(workers.environment)  # the computer's seats ask the workers, as pages do
    computer = ComputerSeats()
    gc.freeze()  # or each full collection walks all that is imported, while every page waits

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    address = _announce(addresses, key)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    await stop.wait()
    server.stop()
    computer.close()
    workers.close()
    await course.kernel_manager.close()


def serve(sockets: list[socket.socket], addresses: Addresses, *, open_browser: bool) -> None:
    logging.getLogger("tornado").setLevel(logging.ERROR)  # the rest no player can act on
    runner = asyncio.Runner(loop_factory=machine.event_loop)
    with upkeep(), machine.private_folder() as folder, runner as loop:
        loop.run(_run(sockets, addresses, open_browser, folder))
