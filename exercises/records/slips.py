"""The slips that a wrong answer can betray."""

import re
from enum import StrEnum


class Slip(StrEnum):
    """The name is what is stored, so it never changes. The wording completes "you …", and may."""

    COUNTED_A_JOKER_IN_NO_TRUMP = "counted a joker in No Trump"
    RANKED_DOWNTOWN_AS_UPTOWN = "ranked Downtown as Uptown"
    FORGOT_THAT_THE_JOKERS_ARE_TRUMPS = "forgot that the jokers are trumps"
    FORGOT_THE_KITTY_BOOK = "forgot the kitty book"
    COUNTED_THE_KITTY_TWICE = "counted the kitty twice"
    FORGOT_THAT_NO_TRUMP_DOUBLES = "forgot that No Trump doubles"
    DOUBLED_A_BID_WITH_A_TRUMP_SUIT = "doubled a bid with a trump suit"
    SCORED_THE_BID_AND_NOT_THE_BOOKS = "scored the bid and not the books"
    SCORED_THE_EXTRA_BOOKS = "scored the extra books"
    SCORED_THE_FIRST_SIX_BOOKS = "scored the first six books"
    TOOK_OFF_ONLY_THE_BOOKS_THAT_WERE_SHORT = "took off only the books that were short"
    SCORED_A_BID_THAT_WAS_SET = "scored a bid that was set"
    SCORED_A_MADE_BID_AS_SET = "scored a made bid as set"
    SCORED_A_SET_AS_A_GAIN = "scored a set as a gain"
    SCORED_FOR_SETTING_THEM = "scored for setting them"
    TOOK_THE_LAST_BIDDER_FOR_DECLARER = "took the last bidder for declarer"
    USED_THE_WRONG_VULNERABILITY = "used the wrong vulnerability"
    GAVE_THE_POINTS_TO_THE_WRONG_SIDE = "gave the points to the wrong side"
    FORGOT_THE_DOUBLE = "forgot the double"
    FORGOT_THE_REDOUBLE = "forgot the redouble"
    CHARGED_EVERY_UNDERTRICK_LIKE_THE_FIRST = "charged every undertrick like the first"
    COUNTED_HONOURS_IN_DUPLICATE = "counted honours in duplicate"
    FORGOT_THE_HONOURS = "forgot the honours"
    COUNTED_OVERTRICKS_TOWARD_GAME = "counted overtricks toward game"
    CARRIED_A_PART_SCORE_IN_DUPLICATE = "carried a part-score in duplicate"
    CARRIED_A_PART_SCORE_IN_HOME_CHICAGO = "carried a part-score in Home Chicago"
    FORGOT_THE_PART_SCORE_BONUS = "forgot the part-score bonus"
    ADDED_DUPLICATES_50 = "added duplicate's 50"
    FORGOT_THE_CARRIED_PART_SCORE = "forgot the carried part-score"
    SCORED_THE_OLD_PART_SCORE_AGAIN = "scored the old part-score again"
    FORGOT_THE_GAME_BONUS = "forgot the game bonus"
    SCORED_THE_FIRST_SIX_TRICKS = "scored the first six tricks"
    FORGOT_THAT_THE_FIRST_NO_TRUMP_TRICK_IS_40 = "forgot that the first no trump trick is 40"
    MIXED_UP_THE_SUITS_VALUES = "mixed up the suits' values"
    FORGOT_THE_BONUS_FOR_MAKING_IT_DOUBLED = "forgot the bonus for making it doubled"
    LEFT_OUT_THE_OVERTRICKS = "left out the overtricks"
    FORGOT_THE_SLAM_BONUS = "forgot the slam bonus"
    SUBTRACTED_YOUR_TEAM_MATES_SCORE = "subtracted your team-mates' score"
    LEFT_OUT_THE_OTHER_TABLE = "left out the other table"
    GAVE_THE_POINTS_NOT_THE_IMPS = "gave the points, not the IMPs"


def slip_id(wording: str) -> str:
    return next((slip.name.lower() for slip in Slip if slip == wording), wording)


def slip_wording(stored: str) -> str:
    """The first release stored a slip as its sentence, from which its name was made."""
    name = re.sub(r"\W+", "_", stored.replace("'", "")).upper()
    return str(Slip.__members__.get(name, stored))
