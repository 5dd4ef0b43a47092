"""What there is to get better at."""

from typing import NamedTuple

from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST

LEVELS = (1, 2, 3)


class Skill(NamedTuple):
    game: str
    label: str
    played_out: bool = False  # its hands set a goal and are played to the end
    later: bool = False  # today's mix holds it back until the first skills are going well
    hint: str = ""  # for its practice hands, where the coach's usual hint would not do


# In the order in which they are taught. The names are stored with every answer.
SKILLS = {
    "bidding": Skill(WHIST, "Bidding"),
    "sure-books": Skill(WHIST, "Counting sure books"),
    "naming": Skill(WHIST, "Naming trump"),
    "burying": Skill(WHIST, "Burying"),
    "drawing-trump": Skill(WHIST, "Drawing trump", played_out=True),
    "partner": Skill(WHIST, "Partner and defence", played_out=True),
    "no-trump": Skill(WHIST, "No Trump play", played_out=True),
    "reading-the-auction": Skill(
        WHIST,
        "Reading the auction",
        later=True,
        hint="Count both ways. If that is close, which way did partner go, and which way did they?",
    ),
    "over-partner": Skill(
        WHIST,
        "Bidding over partner",
        later=True,
        hint="How many trumps would you hold? And can the dealer still take partner's bid away?",
    ),
    "dealers-seat": Skill(
        WHIST,
        "The dealer's seat",
        later=True,
        hint="What would they score if you passed? Are your cards better for playing or defending?",
    ),
    "finessing": Skill(
        WHIST,
        "Finesses and counting",
        played_out=True,
        later=True,
        hint="Look back over the books. Who has shown out, and which better cards are left?",
    ),
    "trump-control": Skill(
        WHIST,
        "Trump control",
        played_out=True,
        later=True,
        hint="How many trumps are out, who has the best one, and what will you need yours for?",
    ),
    "boston": Skill(
        WHIST,
        "Bostons",
        later=True,
        hint="One book for the defenders is all that it takes. Which card could decide that?",
    ),
    "opening": Skill(BRIDGE, "Opening"),
    "responding": Skill(BRIDGE, "Responding"),
    "rebidding": Skill(BRIDGE, "Rebidding"),
    "competing": Skill(BRIDGE, "Competing"),
    "declarer": Skill(BRIDGE, "Declarer play", played_out=True),
    "leads": Skill(
        BRIDGE,
        "Opening leads",
        played_out=True,
        hint="Which suits were bid, and by whom? Choose the suit first, and then the card.",
    ),
    "defence": Skill(BRIDGE, "Defence", played_out=True),
    "responders-rebid": Skill(
        BRIDGE,
        "Responder's rebid",
        later=True,
        hint="What has partner's rebid shown? Is there a fit, and which box are your points in?",
    ),
    "stayman-and-transfers": Skill(
        BRIDGE,
        "Stayman and transfers",
        later=True,
        hint="What do the calls so far say about the majors? Opener has 15 to 17 points.",
    ),
    "twos": Skill(
        BRIDGE,
        "Strong and weak twos",
        later=True,
        hint="2♣ is strong and forcing. The other twos show a good six-card suit and few points.",
    ),
    "takeout-doubles": Skill(
        BRIDGE,
        "Takeout doubles",
        later=True,
        hint="A double asks for a suit, and a cheap answer may show no points at all.",
    ),
    "slams": Skill(
        BRIDGE,
        "Slams",
        later=True,
        hint="Can your side have 33 points? Would 4NT here be an invitation or a question?",
    ),
    "ruffing": Skill(
        BRIDGE,
        "Losers and ruffs",
        played_out=True,
        later=True,
        hint="Count the losers in your own hand. Can one be ruffed or thrown, and can that wait?",
    ),
    "entries": Skill(
        BRIDGE,
        "Hold-ups and entries",
        played_out=True,
        later=True,
        hint="Count your sure tricks. Which hand will need the lead later, for you or for them?",
    ),
    "signals": Skill(
        BRIDGE,
        "Signals and covering",
        played_out=True,
        later=True,
        hint="What does partner know, and what has partner told you? Could a card be promoted?",
    ),
}
# These have a quiz instead of a bank of hands.
TOPICS = {
    f"{game}-{topic}": Skill(game, topic.title())
    for game in GAME_NAMES
    for topic in ("scoring", "rules", "terms")
}


def practice_page(skill: str) -> str:
    if skill in SKILLS:
        return f"exercises/drills/{skill}.ipynb"
    game, _, topic = skill.partition("-")
    return f"exercises/{topic}-quiz.ipynb#{game}"
