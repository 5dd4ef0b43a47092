"""Starting oversix and a browser. The tests, the wheel check and the benchmark share this."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
OVERSIX = shutil.which("oversix", path=Path(sys.executable).parent)
# The shell draws the same pages, and has no tabs or toolbar of its own to draw for each profile.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A stock Voilà page asks a CDN for stylesheets. Failing at once keeps the network out of it.
RULES = "MAP cards.example.org 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
QUIET += [f"--host-resolver-rules={RULES}", "--no-proxy-server"]
# An animation of more than a second is a sign of waiting, and does not end by itself.
SETTLED = """() => document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 1000)"""


def chromium_path(playwright):
    """From OVERSIX_BROWSER, the PATH or Playwright's own download; else None."""
    names = [os.environ.get("OVERSIX_BROWSER"), *BROWSERS, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright):
    path = chromium_path(playwright)
    return path and playwright.chromium.launch(executable_path=path, args=QUIET)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Running:
    def __init__(self, process, log):
        self.process, self._log, self.folder = process, log, log.parent
        found = wait_for(self._address, "the server's address")
        self.url, self.token = found[1], found[2]

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def host_link(self):
        return re.search(r"http://127\S+/host/\S+", self.log)[0]

    def _address(self):
        assert self.process.poll() is None, self.log
        return re.search(r"(http://127\.0\.0\.1:\d+/)(?:\S*token=(\w+))?\s", self.log)

    def get(self, path="", **headers):
        request = urllib.request.Request(self.url + path, headers=headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=90) as response:
            return response.read().decode()


@contextmanager
def running(folder, *command):
    """A server started in `folder`, which also holds its data and its log."""
    folder = Path(folder)
    settings = {
        "OVERSIX_HOME": folder / "data",
        "JUPYTER_CONFIG_DIR": folder / "jupyter",
        "JUPYTER_DATA_DIR": folder / "jupyter",
    }
    log = folder / f"server-{time.monotonic_ns()}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*map(str, command), "--no-browser"],
            cwd=folder,
            env=os.environ | {name: str(value) for name, value in settings.items()},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        yield Running(process, log)
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()
            raise


def oversix_with(module, **changes):
    """The `oversix` command, with these names of one module set to these expressions."""
    lines = ["import sys; sys.modules['rfc3987_syntax'] = None"]  # as the command itself would
    lines += ["from oversix.app import cli", f"import oversix.{module} as module"]
    for name, value in changes.items():
        lines += [f"assert hasattr(module, {name!r})", f"module.{name} = {value}"]
    return sys.executable, "-c", "\n".join([*lines, "cli.main()"])


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def kernel_of(server, page):
    """The process behind an open page, in Chromium or from `speaking`."""
    kernel_id = getattr(page, "kernel_id", "") or page.evaluate(
        "jupyterapp.widgetManager.kernel.id"
    )
    for child in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.Error):  # another page's kernel may be on its way out
            # A forked kernel has no command line of its own, but its sockets carry its id.
            sockets = [each.laddr for each in child.net_connections("unix")]
            if kernel_id in " ".join([*child.cmdline(), *sockets]):
                return child
    raise AssertionError("the page has no kernel")


def settle(page):
    """Until nothing is sliding or fading, so that sizes and colours are the ones that stay."""
    page.wait_for_function(SETTLED)


def heard(page):
    """All that the server has sent over this page's websocket."""
    return "\n".join(f.decode(errors="ignore") if isinstance(f, bytes) else f for f in page.heard)


def tap(target):
    """At a person's pace: a quicker tap could count as the second half of a double one."""
    target.page.wait_for_timeout(450)
    target.tap()
