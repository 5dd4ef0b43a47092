"""Finding a port on this machine."""

import errno
import socket

import click
from tornado.netutil import bind_sockets

LOOPBACK = "127.0.0.1"
LARGEST_MESSAGE = 32 * 2**20  # bytes: room for the largest file of boards that a page accepts


def listen(asked: int | None, usual: int, *, share: bool = False) -> list[socket.socket]:
    """A port that was asked for must be free. Otherwise any will do, the usual one first."""
    # Near ports come before a random one: a browser keeps its settings by address.
    for port in (*range(usual, usual + 10), 0) if asked is None else (asked,):
        try:
            return bind_sockets(port, "0.0.0.0" if share else LOOPBACK)
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise click.ClickException(
        f"Can't use port {port}: {why}. Choose another, or leave out --port to use a free one."
    )
