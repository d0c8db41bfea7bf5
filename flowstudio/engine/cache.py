"""Results by key, with the least recently used dropped at a limit."""

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Safe to share between threads."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held = 0
        self._entries: OrderedDict[str, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Value | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def put(self, key: str, value: Value, size: int = 1) -> None:
        with self._lock:
            if key in self._entries or size > self._limit:
                return
            self._entries[key] = value, size
            self._held += size
            while self._held > self._limit:
                self._held -= self._entries.popitem(last=False)[1][1]
