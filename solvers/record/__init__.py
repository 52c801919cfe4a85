"""How a search is written down, so that any step of it can be looked at again."""

from solvers.record.diary import NONE
from solvers.record.events import Event
from solvers.record.frontiers import Heap, Queue, Stack, TwoQueues
from solvers.record.limit import Limited, limited, limited_to
from solvers.record.record import Record, Search
from solvers.record.snapshot import Snapshot

__all__ = [
    "NONE",
    "Event",
    "Heap",
    "Limited",
    "Queue",
    "Record",
    "Search",
    "Snapshot",
    "Stack",
    "TwoQueues",
    "limited",
    "limited_to",
]
