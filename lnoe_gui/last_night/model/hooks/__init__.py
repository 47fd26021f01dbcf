"""The named moments and quantities that cards, abilities and special rules hook into.

Turn code raises these and never names a card. They live only inside a step, and are not stored.
"""

from lnoe_gui.last_night.model.hooks.moments import *  # noqa: F403
from lnoe_gui.last_night.model.hooks.quantities import *  # noqa: F403
