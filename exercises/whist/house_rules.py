"""What Bid Whist's questions share in order to be asked under any table's rules."""

from typing import Any

from oversix.engine.cards import Card, Hand
from oversix.engine.dealing import check_in_pack
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.exercises.questions.question import Question


class AnyTable(Question):
    """It takes `rules`."""

    rules: Rules

    def under(self, rules: Rules) -> Question:
        return self.remade(rules=rules)

    @property
    def house_rules(self) -> str:
        """Whatever is unusual in them and bears on it; the learner has to be told."""
        return "; ".join(self.departures(STANDARD))

    def tell_the_rules(self) -> None:
        if self.house_rules:
            self.prompt = f"At this table {self.house_rules}. {self.prompt}"


class OnCards(AnyTable):
    """It shows a few cards, so the pack matters only to a table that lacks one of them."""

    def show(self, cards: tuple[Card, ...], rules: Rules) -> None:
        check_in_pack(cards, rules.pack, "That question")
        self.rules, self._shown = rules, Hand(cards)

    def departures(self, rules: Any) -> list[str]:
        jokers = self.rules.words("jokers")
        others = [each for each in super().departures(rules) if each != jokers]
        return [jokers, *others] if self._shown.without(rules.pack) else others
