"""The `oversix` command. Heavy imports wait until a command needs them, so --help is quick.

It may import the site, the server and caller.py. Nothing imports it.
"""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

import click

from oversix.app.cli import copying, listings, records, site
from oversix.app.server.ports import listen

Command = TypeVar("Command", bound=Callable[..., object])
USUAL_PORT, USUAL_LAB_PORT = 8866, 8888


def opening(command: Command) -> Command:
    port = click.option(
        "--port", type=click.IntRange(0, 65535), help="Use this port. [default: any free one]"
    )
    quiet = click.option("--no-browser", is_flag=True, help="Print the address and open nothing.")
    return port(quiet(command))


def _public(context: click.Context, option: click.Parameter, text: str | None) -> str:
    if not text:
        return ""
    found = re.fullmatch(r"(https?://[a-z0-9.-]+)(:\d{1,5})?/?", text.strip().lower())
    if not found:
        raise click.BadParameter("Give it as https://cards.example.org, with nothing after that.")
    usual = ":443" if found[1].startswith("https") else ":80"  # which browsers leave out
    return found[1] if found[2] == usual else found[0].rstrip("/")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@opening
@click.option("--share", is_flag=True, help="Let invited phones on this network in.")
@click.option(
    "--address",
    metavar="URL",
    envvar="OVERSIX_ADDRESS",
    show_envvar=True,
    callback=_public,
    help="The public address of an HTTPS proxy in front. Visitors then need an invitation.",
)
@click.version_option(package_name="oversix")
@click.pass_context
def main(
    context: click.Context, port: int | None, no_browser: bool, share: bool, address: str
) -> None:
    """Learn Bid Whist and Bridge. With no command, opens the course in your browser."""
    # jsonschema would spend over a second on grammars for a format that no schema here uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    if context.invoked_subcommand is None:
        sockets = listen(port, USUAL_PORT, share=share)
        from oversix.app.server.addresses import Addresses
        from oversix.app.server.application import serve

        addresses = Addresses(sockets[0].getsockname()[1], share, address)
        serve(sockets, addresses, open_browser=not no_browser)


@main.command("lab")
@opening
@click.pass_context
def in_lab(context: click.Context, port: int | None, no_browser: bool) -> None:
    """Open the same notebooks in JupyterLab, to read or change them."""
    from oversix.app.cli.lab import open_lab

    before = context.find_root().params  # the options may stand on either side of "lab"
    sockets = listen(before["port"] if port is None else port, USUAL_LAB_PORT)
    port = sockets[0].getsockname()[1]
    sockets[0].close()
    open_lab(port, open_browser=not (no_browser or before["no_browser"]))


@main.command()
@click.option("--new", is_flag=True, help="Make a new key, and shut out the host's old ones.")
def key(new: bool) -> None:
    """Print the end of the link that makes a browser the host's."""
    from oversix.app.caller import host_key
    from oversix.exercises.records import RecordsError, open_records
    from oversix.exercises.records.invitations import Keys

    try:
        with open_records() as opened:
            if new:
                Keys(opened).revoke_all()
            click.echo(f"/host/{host_key(opened)}")
    except (OSError, RecordsError) as trouble:
        raise click.ClickException(str(trouble)) from None
    click.echo("Put that after the address of oversix, and keep it to yourself.", err=True)


main.add_command(records.backup)
main.add_command(records.restore)
main.add_command(records.copy_to_postgres)
main.add_command(copying.copy)
main.add_command(listings.bank)
main.add_command(listings.boards)
main.add_command(site.site)
