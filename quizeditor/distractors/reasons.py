"""Why a question stays as it is, and what a changed one has no room for."""

from enum import Enum

from quizeditor.i18n import N_, _


class Note(Enum):
    OTHER_KIND = N_("Its kind of question does not allow it.")
    UNFINISHED = N_("It is not finished.")
    UNCONFIRMED = N_("It is not confirmed yet.")
    MANY_ANSWERS = N_("Other answers may be right too.")
    YES_OR_NO = N_("“True or false” suits it better.")
    TIED_CHOICES = N_("Its choices refer to each other.")
    ENOUGH = N_("It has enough choices already.")
    NOTHING_ALIKE = N_("No like question has an answer that is surely wrong here.")
    FEWER = N_("There are too few like answers for more choices.")
    TOO_LONG = N_("It would become too long.")
    STRUCK = N_("You left it out.")
    NO_PARTNER = N_("No like question fits beside it.")
    HAS_SOUND = N_("Its sound would not fit the new question.")
    PICTURE_DIFFERS = N_("Its picture differs from the others of its set.")
    NOT_A_WORD = N_("It is not a word with its translation.")
    ONE_WAY = N_("Its wording fits only one way round.")
    TOO_MANY_WORDS = N_("Too many words share its answer.")
    ASKED_ALREADY = N_("It is asked the other way round already.")
    SETS_ANSWERS_ASIDE = N_("Its other accepted answers are set aside, and are not saved.")
    LOSES_ANSWERS = N_("Its other answers or choices are left out.")
    LOSES_ANSWER_PICTURE = N_("Its answer picture is left out.")

    def __str__(self) -> str:
        return _(self.value)
