"""A campaign as its file gives it, and how far a party has got in it. Saves store both."""

from typing import Annotated

from msgspec import Meta

from lnoe_gui.board.section import Record
from lnoe_gui.last_night.model.content import Count, Expansion

MOST_NIGHTS, MOST_WAYS = 8, 3
Title = Annotated[str, Meta(min_length=1, max_length=40)]
Story = Annotated[str, Meta(max_length=320)]
Few = Annotated[int, Meta(ge=0, le=4)]


class Outcome(Record, frozen=True):
    """What follows from winning a night, or from losing it."""

    story: Story = ""
    rules: tuple[str, ...] = ()
    """Added to the next night."""
    mend: Few = 0
    """Wounds healed, besides the usual one."""
    turns: Annotated[int, Meta(ge=-9, le=9)] = 0
    """Added to the last night."""


class Night(Record, frozen=True):
    """A scenario, with whatever the campaign changes in it."""

    number: Annotated[int, Meta(ge=1, le=MOST_NIGHTS)]
    """The players choose among the nights that share one."""
    title: Title
    scenario: str
    story: Story = ""
    note: Annotated[str, Meta(max_length=120)] = ""
    """What is new in it."""
    picture: str = ""
    expansion: Expansion = "basic"
    """The least. No night has less than the one before it."""
    mission: str = ""
    turns: Count | None = None
    count: Count | None = None
    """Of the Heroes' objective."""
    deaths: Annotated[int, Meta(ge=1, le=4)] = 2
    """So many lose the night, where the Zombies are out to kill."""
    rules: tuple[str, ...] = ()
    with_sections: tuple[str, ...] = ()
    risen: Few = 0
    """So many of the party's dead may come back in it."""
    won: Outcome = Outcome()
    lost: Outcome = Outcome()


class Campaign(Record, frozen=True):
    id: str
    title: Title
    night: Annotated[tuple[Night, ...], Meta(min_length=2, max_length=MOST_NIGHTS * MOST_WAYS)]
    story: Story = ""
    heroes: Annotated[tuple[str, ...], Meta(max_length=4)] = ()
    """Who sets out. The rest are dealt."""
    keep: Few = 2
    """How many items a survivor takes to the next night."""

    @property
    def length(self) -> int:
        return max(night.number for night in self.night)

    def ways(self, number: int) -> list[int]:
        """The nights with this number, by their place in the file."""
        return [index for index, night in enumerate(self.night) if night.number == number]


class Member(Record, frozen=True):
    """Anybody who has been in the party."""

    hero: str
    name: str
    joined: int
    """The number of the night."""
    kills: int = 0
    death: str = ""
    """How and where, in words."""
    walks: bool = False
    """Whether it can come back as a Zombie Hero."""


class Journey(Record, frozen=True):
    campaign: Campaign
    seed: int
    path: tuple[int, ...] = ()
    """The nights that have been begun, by their place in the file."""
    won: tuple[bool, ...] = ()
    """Of those that are over."""
    members: tuple[Member, ...] = ()

    @property
    def nights(self) -> list[Night]:
        return [self.campaign.night[index] for index in self.path]

    @property
    def outcomes(self) -> list[Outcome]:
        played = zip(self.nights, self.won, strict=False)
        return [night.won if won else night.lost for night, won in played]

    @property
    def title(self) -> str:
        return f"{self.campaign.title}, night {len(self.path)}"
