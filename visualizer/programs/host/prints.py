"""Keeping what Python code in this process prints, however it writes to standard output."""

import os
from queue import SimpleQueue
from threading import Thread

_END = b"\0end of the run\0"


class Prints:
    """A thread empties the pipe all the time, so endless printing fills neither it nor memory."""

    def __init__(self) -> None:
        self.most = 0
        """How many bytes of a run are kept."""
        self._runs: SimpleQueue[bytes] = SimpleQueue()
        reading, self._writing = os.pipe()
        os.dup2(self._writing, 1)
        Thread(target=self._read, args=[reading], daemon=True).start()

    def take(self) -> bytes:
        """What was printed since the last call. Standard output is open again afterwards."""
        os.dup2(self._writing, 1)
        os.write(self._writing, _END)
        return self._runs.get()

    def _read(self, pipe: int) -> None:
        kept, tail = bytearray(), b""
        while chunk := os.read(pipe, 1 << 16):
            tail = (tail + chunk)[-len(_END) :]
            if len(kept) < self.most + len(_END):
                kept += chunk
            if tail == _END:
                self._runs.put(bytes(kept.removesuffix(_END)[: self.most]))
                kept, tail = bytearray(), b""
