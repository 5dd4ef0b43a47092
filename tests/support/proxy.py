"""Caddy on loopback, running a configuration from docs/sharing.md."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from support import ROOT
from support.driving import wait_for

GUIDE = (ROOT / "docs" / "sharing.md").read_text(encoding="utf-8")
NAME = "cards.example.org"
# It signs its own certificate, installs it nowhere, and calls nobody.
KEPT_LOCAL = """{{
admin off
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
default_bind 127.0.0.1
https_port {port}
}}
"""


class Proxy(NamedTuple):
    url: str
    certificate: Path


def from_guide(heading, language):
    section = GUIDE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.search(f"```{language}\n(.*?)```", section, re.DOTALL)[1]


@contextmanager
def proxying(folder, heading, port, server_ports):
    ports = iter(server_ports)
    site = re.sub(
        r"[\d.]+:8866", lambda _: f"127.0.0.1:{next(ports)}", from_guide(heading, "caddyfile")
    )
    assert next(ports, None) is None
    (folder / "Caddyfile").write_text(KEPT_LOCAL.format(port=port) + site)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    certificate = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
    with (folder / "caddy.log").open("w") as log:
        caddy = subprocess.Popen(
            ["caddy", "run"], cwd=folder, env={"PATH": os.environ["PATH"], **homes}, stderr=log
        )

    def answers():
        assert caddy.poll() is None, (folder / "caddy.log").read_text()
        try:
            trust = ssl.create_default_context(cafile=certificate)
            with socket.create_connection(("127.0.0.1", port), 5) as line:
                trust.wrap_socket(line, server_hostname=NAME).close()
        except OSError:
            return False
        return True

    try:
        wait_for(answers, "Caddy")
        yield Proxy(f"https://{NAME}:{port}", certificate)
    finally:
        caddy.kill()
        caddy.wait()
