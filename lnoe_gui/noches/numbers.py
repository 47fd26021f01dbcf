"""The numbers that the rulebook prints."""

LAST_DAY = 30
SUNRISE = LAST_DAY + 1
LINE_LENGTH = 5
LIFE = 10
"""The Blood that one Life is worth."""
REST_BLOOD = 2
REST_FLEE = 1
RATION = 2
"""The Blood that feeds one human."""
FEWEST_FOES = 2
"""A vampire's strength is multiplied by at least this."""
DAYS_LOST = 4
FRENZY_COST = 2
FRENZY_STRENGTH = 2
PARTNER_BONUS = 2
GETAWAY_BONUS = 2
REVOLT_BLOOD = 3
ALIVE_POINTS = 5
BLOOD_A_POINT = 3
FACES = (1, 2, 3, 4, 5, 6)
