"""The words a learner can look up, and how each is spotted in a sentence."""

from typing import NamedTuple

from oversix.engine.games import BRIDGE, WHIST


class Term(NamedTuple):
    pattern: str  # a regular expression that the browser can run
    games: tuple[str, ...]
    meaning: str
    later: bool = False  # only the later lessons teach it, so the words quiz leaves it out


def _term(words: str, meaning: str, *games: str) -> Term:
    return Term(rf"\b(?:{words})\b", games or (WHIST, BRIDGE), meaning)


def _later(words: str, meaning: str, *games: str) -> Term:
    return _term(words, meaning, *games)._replace(later=True)


# A term inside one of these is plain English, and its meaning at cards would mislead.
EVERYDAY = (
    r"\b(?:cut short|set the score|(?:has|have|you) no trumps|no trumps left"
    r"|(?:whole|new|last|next|this|good|finished|standard|win the) game"
    r"|game (?:with family|of your own|on the pad|counts for))\b"
)

# A phrase comes before any single word inside it, so that it is spotted whole.
TERMS = {
    "Auction": _term("auction", "The bidding. It decides which side plays for how many."),
    "No Trump": _term(
        "no trumps?",
        "Played without a boss suit, so the best card of the suit led always wins.",
    ),
    "Side suit": _term("side suits?", "Any of the three suits that are not the boss suit."),
    "Trump": _term(
        "trumps?",
        "The suit that outranks the other three for one deal. Its weakest card beats their aces.",
    ),
    "Cash": _term("cash(?:es|ed|ing)?", "Play a card that is sure to win, and take its win now."),
    "Void": _term("voids?", "Holding no cards of a suit, so you are free to trump it or discard."),
    "Follow suit": _term(
        "follow(?:s|ing)? suit", "Play a card of the suit that was led. If you have one, you must."
    ),
    "Contract": _term(
        "contracts?", "The winning bid: a promise to take six plus the number that was bid."
    ),
    "Sure book": _term(
        "sure books?",
        "A card you can count on: a joker with a trump suit, an ace, or a card in an unbroken "
        "run under the ace in trumps or a suit of four or more. In No Trump any suit's run counts.",
        WHIST,
    ),
    "Book": _term(
        "books?",
        "One card from each player, won by the best of the four. Other games call it a trick.",
        WHIST,
    ),
    "Kitty": _term(
        "kitty",
        "The cards left face down in the deal, six when there are two jokers. The high bidder "
        "takes them, and as many go back to count as that side's first book.",
        WHIST,
    ),
    "Bury": _term(
        "bury|burying|buried|buries",
        "After taking the kitty, put any cards away face down to get back to twelve.",
        WHIST,
    ),
    "Uptown": _term("uptown", "High cards win: A K Q J 10, down to the 2.", WHIST),
    "Downtown": _term(
        "downtown", "Low cards win, but the ace is still best: A 2 3 4, down to the king.", WHIST
    ),
    "Cut": _term("cuts?|cutting", "Play a trump when you have none of the suit led.", WHIST),
    "Set": _term(
        "set(?! up)",
        "Short of the books you bid. The bid usually comes off your score, doubled in No Trump.",
        WHIST,
    ),
    "Boston": _term(
        "boston", "All 13 books to one side. Worth a cheer, but no extra points.", WHIST
    ),
    "Message": _later(
        "messages?", "A low bid that tells partner your direction, and promises no books.", WHIST
    ),
    "Take out": _later(
        "tak(?:e|es|ing) partner out",
        "Bid Uptown or Downtown over partner's No Trump, so that there will be a trump suit.",
        WHIST,
    ),
    "Sacrifice": _later(
        "sacrifices?",
        "A bid that you expect to lose, made because letting them play would cost more.",
        WHIST,
    ),
    "Finesse": _later(
        "finess(?:e|es|ed|ing)",
        "Try to win with a card that is not the best, hoping that the better one can't be played "
        "after it.",
        WHIST,
    ),
    "Fork": _later(
        "forks?", "The best card left in a suit with the third best, such as A Q Uptown.", WHIST
    ),
    "Show out": _later(
        "show(?:s|n|ed|ing)? out",
        "Fail to follow suit, so that everybody knows you have no more of it.",
        WHIST,
    ),
    "Promoted": _later(
        "promoted", "Now the best card of its suit, because all the better ones have gone.", WHIST
    ),
    "Control": _later(
        "control", "Still having a trump when they lead a suit that you can't stop.", WHIST
    ),
    "Force": _later(
        "force the bidder|forcing", "Lead a suit that the bidder must spend a trump on.", WHIST
    ),
    "Stopper": _later(
        "stoppers?", "A card that will win a book if the other side leads its suit.", WHIST
    ),
    "Guard": _later(
        "guards?|guarded",
        "A small card kept beside a king or queen, to play when the better cards are led.",
        WHIST,
    ),
    "Trick": _term("tricks?", "One card from each player, won by the best of the four.", BRIDGE),
    "Strain": _term(
        "strains?", "What a bid names. From lowest to highest: ♣, ♦, ♥, ♠, no trumps.", BRIDGE
    ),
    "Declarer": _term(
        "declarer",
        "The player who plays the contract: whoever of the winning side first named its strain.",
        BRIDGE,
    ),
    "Dummy": _term(
        "dummy",
        "Declarer's partner, whose cards go face up after the opening lead. Declarer plays them.",
        BRIDGE,
    ),
    "Ruff": _term(
        "ruffs?|ruffed|ruffing", "Play a trump when you have none of the suit led.", BRIDGE
    ),
    "Double": _term(
        "(?:re)?double[ds]?",
        "A call that raises the stakes on the other side's bid, made or not. They may answer by "
        "raising them again. Any new bid wipes both.",
        BRIDGE,
    ),
    "Vulnerable": _term(
        "vulnerable|vulnerability",
        "Playing for higher stakes: bigger game and slam bonuses, and bigger penalties.",
        BRIDGE,
    ),
    "Undertrick": _term(
        "undertricks?", "Each trick that declarer falls short by. The defenders score it.", BRIDGE
    ),
    "Overtrick": _term(
        "overtricks?", "Each trick beyond the contract. It scores, but never toward game.", BRIDGE
    ),
    "Part-score": _term(
        "part-scores?",
        "A contract made for fewer than 100 trick points. In Chicago and rubber those points "
        "carry forward toward game.",
        BRIDGE,
    ),
    "Game": _term(
        "game", "100 trick points, bid and made. It earns 300, or 500 when vulnerable.", BRIDGE
    ),
    "Slam": _term(
        "slams?", "Bidding and making 12 tricks (a small one) or all 13 (a grand one).", BRIDGE
    ),
    "Limit bid": _later(
        "limit bids?",
        "A bid that shows a narrow range of points, so that partner can place the contract.",
        BRIDGE,
    ),
    "Sign-off": _later("sign-offs?", "A bid that tells partner to pass.", BRIDGE),
    "Preference": _later(
        "preference",
        "Choosing between partner's two suits, with no promise of extra points.",
        BRIDGE,
    ),
    "Stayman": _later(
        "Stayman", "A reply of 2♣ to 1NT, which asks opener for a four-card major.", BRIDGE
    ),
    "Transfer": _later(
        "transfers?",
        "Over no trumps, a bid of the suit below your long major. Opener must then bid the major.",
        BRIDGE,
    ),
    "Waiting bid": _later(
        "waiting bids?",
        "The usual reply of 2♦ to a strong 2♣. It says nothing about diamonds.",
        BRIDGE,
    ),
    "Weak two": _later(
        "weak twos?",
        "An opening 2♦, 2♥ or 2♠, with a good six-card suit and 5 to 11 points.",
        BRIDGE,
    ),
    "Feature": _later(
        "features?",
        "An ace or king in a side suit, shown after a weak two when partner asks with 2NT.",
        BRIDGE,
    ),
    "Advancer": _later(
        "advancer", "The partner of a player who has overcalled or doubled for takeout.", BRIDGE
    ),
    "Cue bid": _later(
        "cue bids?",
        "A bid of the opponents' suit. It shows a strong hand, and partner must not pass.",
        BRIDGE,
    ),
    "Blackwood": _later(
        "Blackwood", "With a suit agreed, a bid of 4NT that asks how many aces partner has.", BRIDGE
    ),
    "Quantitative": _later(
        "quantitative",
        "A raise of no trumps to 4NT, which invites a slam and does not ask for aces.",
        BRIDGE,
    ),
    "Loser": _later(
        "losers?",
        "A card in declarer's hand that no high card in either hand will take care of.",
        BRIDGE,
    ),
    "Overruff": _later(
        "overruffs?", "Beat a trump that has just ruffed, with a higher one.", BRIDGE
    ),
    "Hold-up": _later(
        "hold-ups?|hold(?:s|ing)? up",
        "Refusing to win a trick in their suit, so that one opponent runs out of it.",
        BRIDGE,
    ),
    "Entry": _later(
        "entry|entries", "A card that can win a trick, and so put the lead in that hand.", BRIDGE
    ),
    "Unblock": _later(
        "unblock(?:s|ing)?",
        "Play the high cards from the shorter hand first, so that they are not in the way.",
        BRIDGE,
    ),
    "Overtake": _later(
        "overtak(?:e|es|ing)",
        "Play a higher card on your own side's winner, to move the lead across.",
        BRIDGE,
    ),
    "Signal": _later(
        "signals?", "A defender's small card, chosen to tell partner something.", BRIDGE
    ),
    "High-low": _later(
        "high-low",
        "A high small card and then a lower one. It encourages, or shows an even number.",
        BRIDGE,
    ),
    "Promotion": _later(
        "promot(?:e|es|ion)", "Making a card a winner by forcing out the ones above it.", BRIDGE
    ),
    "Honours": _term(
        "honours",
        "The A K Q J 10 of a suit. In trumps, four in one hand score 100. All five, or four aces "
        "at no trumps, score 150. Duplicate does not count them.",
        BRIDGE,
    ),
}
