"""A thing that is on the table only while an event is being shown."""

from dataclasses import dataclass, field


@dataclass
class Prop:
    duration: float
    elapsed: float = field(default=0.0, kw_only=True)
    """Below zero, it has yet to appear."""

    @property
    def share(self) -> float:
        return min(1.0, max(0.0, self.elapsed / self.duration))

    @property
    def eased(self) -> float:
        return self.share * self.share * (3 - 2 * self.share)

    def opacity(self, edge: float = 0.2) -> float:
        """Fading in and out over so many seconds."""
        return max(0, min(1, self.elapsed / edge + 0.2, (self.duration - self.elapsed) / edge))
