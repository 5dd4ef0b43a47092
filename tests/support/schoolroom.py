"""A teacher's and pupils' browsers, each with its own cookies, open at the same time."""

from dataclasses import replace

from oversix.app import caller
from oversix.app.classroom.pupil import ClassPage
from oversix.app.classroom.teacher import Teacher
from oversix.exercises.session.visit import Visit
from oversix.lessons import course
from support.pressing import Browser, Shown


class Device(Browser):
    def __init__(self, *passes, reach="network"):
        super().__init__()
        self.passes, self.reach, self.heard, self.printed = list(passes), reach, [], []

    def obey(self, message):
        super().obey(message)
        self.heard.append(str(message))
        self.printed += [message["print"]] if "print" in message else []

    def page(self, kind, query, *arguments):
        """Each page is a kernel, and so has a visit of its own."""
        self.address = f"http://127.0.0.1/app/page.ipynb?{query}"
        panel = type(kind.__name__, (kind,), {"visit": Visit()})(*arguments)
        panel.observe(lambda change: self.heard.append(str(change.new)), "shown")
        return Page(panel, self).press("greet")

    def class_page(self, group):
        return self.page(ClassPage, f"class={group.id}")

    def dashboard(self, query=""):
        return self.page(Teacher, query, course())


class Page(Shown):
    def _admit(self):
        caller.admit(passes=self.browser.passes, reach=self.browser.reach)

    def press(self, *arguments, **fields):
        self._admit()
        return super().press(*arguments, **fields)

    def wait(self):
        """For as long as it takes the page to notice what others have done."""
        self._admit()
        assert self.panel.look_again()
        return self

    def choose(self, name, value, **others):
        return self.press("change", name, **{name: value}, **others)

    def say(self, item, right=True):
        answer = item.best if right else wrong_answer(item)
        return self.press(
            "answer", answer, item=item.id, amount=f"{'+' * answer.isdigit()}{answer}"
        )


def wrong_answer(item):
    question = item.ask()
    if hasattr(question, "truth"):
        return str(question.truth + 1)
    choices = getattr(question, "labels", None) or item.deal.legal_moves()
    return next(each for each in choices if not item.mark(each).right)


def joined(school, name):
    return Device(school.invitation.token).class_page(school.group).press("join", name=name)


def pupil_called(store, group, name):
    return next(pupil for pupil in store.pupils.of(group.id) if pupil.name == name)


def change_class(store, group, **changes):
    store.classes.save(replace(store.classes.get(group.id), **changes))
    return store.classes.get(group.id)
