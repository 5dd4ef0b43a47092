"""Who may open a table, run it, and invite others to it."""

import htpy as h

from oversix.app import caller
from oversix.app.tables.game.live import LiveTable
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.exercises.records.invitations import Invitation, Invitations
from oversix.exercises.records.store import Records
from oversix.exercises.session.visit import this_visit
from oversix.widgets.controls import aside, button, fields, more, row
from oversix.widgets.invitation import invitation

PAGE = "app/table.ipynb"
_START = f"{PAGE}?table="
HOSTS_ONLY = (
    "An invitation lets people in to this computer, so only its host can make one, or a teacher "
    "whom they have added. If you are the host, open the link that oversix printed when it started."
)
NEEDS_SERVER = aside(
    "A game with family on their own phones needs a computer that runs oversix. ",
    h.a(href="../app/teacher.ipynb")["How to get it"],
)


def table_of(invited: Invitation) -> str | None:
    return invited.page.removeprefix(_START) if invited.page.startswith(_START) else None


def invited_to(records: Records) -> list[str]:
    """The ids of the tables for which this browser holds an invitation."""
    return list(filter(None, map(table_of, caller.invitations(records))))


def in_charge(records: Records, table: LiveTable, me: str) -> bool:
    return me == table.owner or caller.is_host(records)


def may_open(records: Records, table: LiveTable, me: str) -> bool:
    return table.state.day is None and (
        in_charge(records, table, me) or table.id in invited_to(records)
    )


def may_invite(records: Records) -> bool:
    allowed = caller.reach() is caller.Reach.HERE or caller.teacher(records) is not None
    return allowed and this_visit().has_server


def is_open(records: Records, table: LiveTable) -> bool:
    return bool(Invitations(records).of_page(_START + table.id))


def invite(records: Records, table: LiveTable) -> None:
    if not may_invite(records):
        raise BadInput(HOSTS_ONLY)
    if not is_open(records, table):
        label = f"{GAME_NAMES[table.state.settings.game]} table"
        Invitations(records).make(_START + table.id, label)


def withdraw(records: Records, table_id: str) -> None:
    for each in Invitations(records).all():
        if table_of(each) == table_id:
            Invitations(records).revoke(each.token)


def draw(records: Records, table: LiveTable) -> h.Node:
    """For whoever is in charge of the table."""
    if not may_invite(records):
        return aside(HOSTS_ONLY)
    found = Invitations(records).of_page(_START + table.id)
    if not found:
        return [row(button("Get an invitation", "invite", main=True)), aside(caller.reach_words())]
    shuts_out = "Whoever came in by it is shut out. With a new one they get their seats back."
    withdrawal = button("Withdraw the invitation", "withdraw", table.id)
    return [
        h.p["Everyone opens this on their own phone, types a name and takes a seat."],
        invitation(caller.link(found[0])),
        aside(caller.reach_words()),
        more("Withdraw it", fields(aside(shuts_out), withdrawal)),
    ]
