"""The `oversix` command. Heavy imports wait until a command needs them, so --help is quick."""

from collections.abc import Callable
from typing import TypeVar

import click

from oversix.app.bank import bank
from oversix.app.boards import boards
from oversix.app.ports import listen

Command = TypeVar("Command", bound=Callable[..., object])
USUAL_PORT, USUAL_LAB_PORT = 8866, 8888


def opening(command: Command) -> Command:
    port = click.option(
        "--port", type=click.IntRange(0, 65535), help="Use this port. [default: any free one]"
    )
    quiet = click.option("--no-browser", is_flag=True, help="Print the address and open nothing.")
    return port(quiet(command))


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@opening
@click.version_option(package_name="oversix")
@click.pass_context
def main(context: click.Context, port: int | None, no_browser: bool) -> None:
    """Learn Bid Whist and Bridge. With no command, opens the course in your browser."""
    if context.invoked_subcommand is None:
        sockets = listen(port, USUAL_PORT)
        from oversix.app.server import serve

        serve(sockets, open_browser=not no_browser)


@main.command()
@opening
@click.pass_context
def lab(context: click.Context, port: int | None, no_browser: bool) -> None:
    """Open the same notebooks in JupyterLab, to read or change them."""
    from oversix.app.lab import open_lab

    before = context.find_root().params  # the options may stand on either side of "lab"
    sockets = listen(before["port"] if port is None else port, USUAL_LAB_PORT)
    port = sockets[0].getsockname()[1]
    sockets[0].close()
    open_lab(port, open_browser=not (no_browser or before["no_browser"]))


main.add_command(bank)
main.add_command(boards)
