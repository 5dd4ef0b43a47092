"""Everything that is kept on classes. A teacher's pages reach it through `TeacherStore`.

It may import the classroom's values and records, and none of the classroom's other folders.
"""

from oversix.app.classroom.store.assignments import Assignments
from oversix.app.classroom.store.classes import Classes
from oversix.app.classroom.store.departures import Departures
from oversix.app.classroom.store.hand_up import HandsUp
from oversix.app.classroom.store.pupils import Pupils
from oversix.app.classroom.store.replies import Replies
from oversix.app.classroom.store.sittings import Sittings
from oversix.app.classroom.store.teaching import Teaching
from oversix.exercises.records.store import Records


class Store:
    def __init__(self, records: Records) -> None:
        self.records = records
        self.classes = Classes(records)
        self.teaching = Teaching(records)
        self.pupils = Pupils(records)
        self.assignments = Assignments(records)
        self.replies = Replies(records)
        self.hand_up = HandsUp(records)
        self.sittings = Sittings(records)
        self.departures = Departures(records)
