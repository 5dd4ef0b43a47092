"""What a page knows of the browser that opened it, and of how others reach this server.

The server tells a page's kernel before the first cell runs, so a browser can't say otherwise.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from oversix.engine.coach import remote
from oversix.exercises.records.folder import data_folder
from oversix.exercises.records.invitations import (
    HOST,
    Invitation,
    Invitations,
    Keys,
    Staff,
    StaffMember,
)
from oversix.exercises.records.store import Records
from oversix.exercises.session.visit import this_visit

USUAL_ADDRESS = "http://127.0.0.1:8866"


class Reach(StrEnum):
    HERE = "here"
    NETWORK = "network"
    ANYWHERE = "anywhere"


_REACH_WORDS = {
    Reach.HERE: "Only this computer can open it. To let phones on your Wi-Fi in, stop oversix and "
    "start it again as: oversix --share",
    Reach.NETWORK: "It opens on the same Wi-Fi as this computer, while oversix is running. "
    "It does not open from elsewhere.",
    Reach.ANYWHERE: "It opens from anywhere, while oversix is running.",
}


@dataclass
class _Caller:
    # Nobody is admitted in JupyterLab, whose user can read the key from the data folder anyway.
    passes: tuple[str, ...] | None = None
    address: str = USUAL_ADDRESS
    reach: Reach = Reach.HERE


_caller = _Caller()


def admit(
    *,
    key: str = "",
    passes: Iterable[str] = (),
    tokens: Iterable[str] = (),
    address: str = USUAL_ADDRESS,
    reach: str = "here",
    trying: bool = False,
) -> None:
    """From the browser's cookies, as yet unchecked: its keys and invitations, and its tokens."""
    _caller.passes, _caller.address, _caller.reach = (key, *passes), address, Reach(reach)
    this_visit().told, this_visit().trying = list(tokens), trying
    this_visit().told_root = address


def is_served() -> bool:
    return _caller.passes is not None or remote.is_served()


def is_host(records: Records) -> bool:
    return not is_served() or Keys(records).fit(_caller.passes or ())


def teacher(records: Records) -> StaffMember | None:
    """Whose classes this browser has. A teacher's key comes before the host's."""
    return Staff(records).holding(_caller.passes or ()) or (HOST if is_host(records) else None)


def invitations(records: Records) -> list[Invitation]:
    return Invitations(records).find(_caller.passes or ())


def link(invitation: Invitation) -> str:
    return f"{code_address()}/{invitation.token}"


def code_address() -> str:
    return f"{_caller.address}/join"


def teachers_link(key: str) -> str:
    return f"{_caller.address}/teach/{key}"


def personal_address() -> str:
    return f"{_caller.address}/me"


def reach() -> Reach:
    return _caller.reach


def reach_words() -> str:
    if not is_served():
        return "JupyterLab lets nobody else in. For this link to open, run: oversix --share"
    return _REACH_WORDS[_caller.reach]


def host_key(records: Records) -> str:
    """The key in the data folder, or a new one if the records don't know that one."""
    path, keys = data_folder() / "host-key", Keys(records)
    key = path.read_text(encoding="ascii", errors="replace").strip() if path.exists() else ""
    if not keys.fit([key]):
        key = keys.make()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(key + "\n", encoding="ascii")
    return key
