"""How a Bridge table keeps score."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.bridge.methods import Scoring, VulnerableSide


@dataclass(frozen=True, kw_only=True)
class Rules(Agreement):
    stored_as = "bridge-rules"
    usual = "Chicago scoring"

    scoring: str = rule(
        "Scoring",
        {str(method): (method.label, f"{method.label} scoring") for method in Scoring},
        Part.SCORING,
    )
    vulnerable_side: str = rule(
        "Vulnerable on a Chicago's deals 2 and 3",
        {
            str(side): (side.label.capitalize(), f"{side.label} vulnerable on deals 2 and 3")
            for side in VulnerableSide
        },
        Part.VULNERABILITY,
    )

    def __str__(self) -> str:
        """The method is always named, and the vulnerable side only where it can matter."""
        unusual = "vulnerable_side" in self.changes and Scoring(self.scoring).is_chicago
        return self.words("scoring") + (f", {self.words('vulnerable_side')}" if unusual else "")
