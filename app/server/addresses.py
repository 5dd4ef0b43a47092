"""Where this server can be reached, and so which Host and Origin a request may name."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from tornado.httputil import split_host_and_port

from oversix.app.caller import Reach
from oversix.app.server.ports import LOOPBACK


def network_address() -> str | None:
    """This machine's address on its usual network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address reserved for examples
        return str(probe.getsockname()[0])
    # A hotspot with no internet behind it has no default route.
    import psutil

    known = (each for card in psutil.net_if_addrs().values() for each in card)
    found = (ip_address(each.address) for each in known if each.family == socket.AF_INET)
    return next((str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)), None)


@dataclass(frozen=True)
class Addresses:
    port: int
    share: bool = False  # it listens on the network
    public: str = ""  # the address of a proxy in front

    @property
    def reach(self) -> Reach:
        return Reach.ANYWHERE if self.public else Reach.NETWORK if self.share else Reach.HERE

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def address(self) -> str:
        """What to give others. Looked up each time, since a laptop moves between networks."""
        found = network_address() if self.reach is Reach.NETWORK else None
        return self.public or (f"http://{found}:{self.port}" if found else self.local)

    def is_ours(self, host: str) -> bool:
        """A page that rebinds DNS to get here has to come under a name of its own."""
        name = split_host_and_port(host.lower())[0].strip("[]")
        with suppress(ValueError):
            return ip_address(name).is_loopback or self.reach is not Reach.HERE
        own = socket.gethostname().lower().removesuffix(".local")
        shared = (own, f"{own}.local") if self.share else ()
        return name in ("localhost", urlsplit(self.public).hostname, *shared)

    def trusts(self, origin: str, host: str) -> bool:
        host = host.lower()
        return origin.lower() in (f"http://{host}", f"https://{host}", self.public or None)
