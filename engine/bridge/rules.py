"""How a Bridge table keeps score."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.bridge.methods import Scoring


@dataclass(frozen=True, kw_only=True)
class Rules(Agreement):
    stored_as = "bridge-rules"
    usual = "Chicago scoring"

    scoring: str = rule(
        "Scoring",
        {str(method): (method.label, f"{method.label} scoring") for method in Scoring},
        Part.SCORING,
    )
