"""Safari's engine and Firefox, as the system has them. Playwright drives only builds of its own."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.driving import free_port
from support.programs import need


@contextmanager
def _started(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    program = shutil.which("WebKitWebDriver")
    need(program and shutil.which("Xvfb"), "no WebKit found: install webkit2gtk-driver and xvfb")
    with _started("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as screen:
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(folder)}
        settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        options = WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        driver = WebKitGTK(options, WebKitGTKService(program, env=os.environ | settings))
        try:
            driver.navigate = driver.get
            yield driver
        finally:
            driver.quit()


@contextmanager
def firefox(folder):
    """Marionette has the same calls as Selenium, and needs no geckodriver."""
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "no Firefox found")
    port = free_port()
    settings = {"marionette.port": port, "network.proxy.type": 0, "fission.autostart": False}
    settings["network.dns.forceResolve"] = "127.0.0.1"  # so that it calls no other host
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (folder / "user.js").write_text("".join(lines))
    command = (program, "--headless", "--marionette", "--profile", folder)
    with _started(*command, env=os.environ | {"HOME": str(folder)}, stdout=subprocess.DEVNULL):
        driver = Marionette(port=port)
        driver.start_session(timeout=120)
        try:
            yield driver
        finally:
            driver.delete_session()
