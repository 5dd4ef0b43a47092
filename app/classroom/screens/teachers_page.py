"""What the pages that need a teacher's key are built on."""

from oversix.app import caller
from oversix.app.classroom.screens.parts import TypedInPage
from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.exercises.records.invitations import StaffMember


class TeachersPage(TypedInPage):
    """Its store holds the classes of the teacher last recognised, and no others."""

    teacher: StaffMember | None = None

    def recognise(self) -> StaffMember | None:
        """Call it before each press, look and drawing: a key can be withdrawn at any time."""
        self.teacher = caller.teacher(self.visit.records)
        return self.teacher

    @property
    def store(self) -> TeacherStore:
        return TeacherStore(self.visit.records, self.teacher.id if self.teacher else "")
