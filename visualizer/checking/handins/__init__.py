"""Who handed in what: from a zip or a folder to a row for each program.

`listing` reads the names, `platforms` gathers each student's files where a platform has named them,
`unpacking` puts them on disk, `programs` finds what runs together, and `roll` makes the rows.
"""

from visualizer.checking.handins.roll import Candidate, HandIn, hand_ins

__all__ = ["Candidate", "HandIn", "hand_ins"]
