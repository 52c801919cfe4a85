"""The clock of playback: playing, speed, and the motion from one place to the next."""

from bisect import bisect_left

from visualizer.playback.cursor import END, Cursor
from visualizer.playback.motion import PATH_SECONDS, Motion, lights_path, stride_seconds

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 150, 400, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000)
_HURRIED_SECONDS = 0.11
"""Moves that come closer together than this are not played out. They leave a glowing front."""
_GLOW_SECONDS = 0.4
# No one can follow more looks than this in a second, so a higher speed goes by steps.
_MOST_LOOKS = 30


def usual_speed(cells: int) -> int:
    """The index in SPEEDS at which a whole search takes well under a minute."""
    return min(max(bisect_left(SPEEDS, cells / 12), 2), len(SPEEDS) - 2)


class Player:
    """Whatever moves the cursor starts a motion, unless it calls `cut`."""

    def __init__(self) -> None:
        self.playing = False
        self._owed = 0.0
        self._motion = Motion(0, 1)
        self._place: int | None = None
        """Where the cursor was last seen. None if the next place is to be shown at once."""
        self._duration = self._since_move = _GLOW_SECONDS

    def toggle(self, cursor: Cursor) -> None:
        self.playing, self._owed = not self.playing, 1.0
        if self.playing and cursor.at_end:
            cursor.seek(0)
            self._owed = 0.0
            self.cut()
        elif not self.playing and not cursor.looked:
            cursor.seek(cursor.place)

    def cut(self) -> None:
        """Show the cursor's place at once, with no motion."""
        self._place, self._motion, self._since_move = None, Motion(0, 1), _GLOW_SECONDS

    def come_from(self, place: int) -> None:
        """Show the cursor's place by a motion from this one."""
        self._place = place

    def motion(self, cursor: Cursor) -> Motion:
        """The motion under way. If the cursor has moved again, the old one is over at once."""
        self._follow(cursor)
        return self._motion

    def tick(
        self, cursor: Cursor, seconds: float, speed: int, by_look: bool = False, until: int = END
    ) -> bool:
        """Let time pass at `speed` steps or looks a second. True if the picture changes."""
        motion = self.motion(cursor)
        is_moving = self.playing or motion.phase < 1 or motion.glow > 0
        self._since_move += seconds
        self._motion = motion._replace(
            phase=min(motion.phase + seconds / self._duration, 1),
            glow=max(motion.glow - seconds / _GLOW_SECONDS, 0),
        )
        if self.playing:
            self._play(cursor, seconds, speed, by_look, until)
            self._follow(cursor, 1 / speed)
            self.playing = not cursor.at_end and cursor.place < until
        return is_moving

    def _play(self, cursor: Cursor, seconds: float, speed: int, by_look: bool, until: int) -> None:
        steps, self._owed = divmod(self._owed + seconds * speed, 1)
        if by_look and speed <= _MOST_LOOKS:
            for _ in range(int(steps)):
                if cursor.place < until:
                    cursor.forward("look", cursor.last)
        elif steps:
            ahead = cursor.ahead(int(steps), "look" if by_look else "step")
            cursor.seek(min(ahead, cursor.last, until))

    def _follow(self, cursor: Cursor, interval: float | None = None) -> None:
        """Start a motion if the cursor has moved. While playing, it has `interval` seconds."""
        origin, self._place = self._place, cursor.place
        if origin is None or origin == cursor.place:
            return
        seconds = min(stride_seconds(cursor, origin), interval or END)
        is_hurried = (interval or self._since_move) < _HURRIED_SECONDS
        seconds = 0 if is_hurried else seconds
        duration = seconds + (PATH_SECONDS if lights_path(cursor, origin) else 0)
        self._motion = Motion(origin, 0 if duration else 1, seconds, glow=1 if is_hurried else 0)
        self._duration, self._since_move = duration or 1, 0
