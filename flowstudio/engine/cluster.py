"""A Dask cluster as the place where tasks are done.

A task takes its data along and brings its result back, so workers need no file, database or
password. That also lets the scheduler do again whatever a lost worker had done.
"""

import asyncio
import importlib.metadata
import logging
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from .. import __version__
from ..algorithms.tasks import Item, Value, using
from ..core.errors import DataError, FlowError
from ..core.text import shortened, tr
from .faults import explained

_SECONDS_TO_CONNECT = 4
#: Long enough for a worker to be started again.
_SECONDS_WITHOUT_WORKERS = 10
_SECONDS_TO_ANSWER = 30
_SECONDS_BETWEEN_LOOKS = 0.2
_MOST_AHEAD = 16
_SETTINGS = {
    "distributed.comm.timeouts.connect": f"{_SECONDS_TO_CONNECT}s",
    "distributed.admin.large-graph-warning-threshold": "1 TB",
}


@contextmanager
def connected(address: str) -> Iterator[None]:
    """Tasks that the block starts go to the scheduler at `address`."""
    try:
        import dask
        import distributed
    except ImportError as error:
        cause = tr("Running on a cluster needs Dask.")
        raise FlowError(cause, tr("Install FlowStudio with its extra 'dask'.")) from error
    if not address.strip():  # Dask would start a cluster of its own.
        raise FlowError(tr("The scheduler has no address."), _how_to_address())
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_SETTINGS))
        # It logs a traceback for what is told here in a sentence.
        for log in map(logging.getLogger, ("distributed", "distributed.client")):
            stack.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL)
        try:
            with ThreadPoolExecutor(1) as apart:  # A notebook's thread has an event loop already.
                apart.submit(asyncio.run, _greet(address)).result()
            client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except Exception as error:
            cause = tr("No Dask scheduler answers at '{address}'.", address=address)
            raise DataError(cause, _how_to_address()) from error
        stack.callback(_close, client)
        cluster = _Dask(client, address)
        cluster.check_workers()
        with using(cluster):
            yield


async def _greet(address: str) -> None:
    """A client would wait without end for a listener that is no scheduler and says nothing."""
    import distributed

    dask: Any = distributed
    security = dask.Security().get_connection_args("client")
    async with asyncio.timeout(_SECONDS_TO_CONNECT):
        async with dask.rpc(address, connection_args=security) as listener:
            if (await listener.identity())["type"] != "Scheduler":
                raise ConnectionError(address)


def _close(client: Any) -> None:
    with suppress(TimeoutError):  # The run's own outcome matters more.
        client.close(_SECONDS_TO_CONNECT)


def _how_to_address() -> str:
    return tr("Check that it is running, and write its address as tcp://host:8786.")


class _Dask:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._last_seen = time.monotonic()

    def check_workers(self) -> None:
        """Another version might learn or score otherwise."""
        with self._explaining():
            while not self._threads():
                time.sleep(_SECONDS_BETWEEN_LOOKS)
            versions = self._client.run(
                importlib.metadata.version,
                "flowstudio",
                on_error="return",
                callback_timeout=_SECONDS_TO_ANSWER,
            )
        for worker, version in versions.items():
            if version != __version__:
                cause = tr(
                    "The worker at '{address}' lacks FlowStudio {version}.",
                    address=worker,
                    version=__version__,
                )
                raise DataError(cause, tr("Install the same packages there as here."))

    def in_order(
        self, work: Callable[[Item], Value], items: Iterable[Item], waiting: Callable[[], None]
    ) -> Generator[Value, None, None]:
        import cloudpickle

        with self._explaining():
            ahead = len(items) if isinstance(items, Sized) else min(self._threads(), _MOST_AHEAD)
            shared = self._client.submit(bytes, cloudpickle.dumps(work), pure=False)
        pending: deque[Any] = deque()
        try:
            for item in items:
                packed = cloudpickle.dumps(item)
                with self._explaining():
                    pending.append(self._client.submit(_perform, shared, packed, pure=False))
                if len(pending) > ahead + 1:
                    yield self._result(pending.popleft(), waiting)
            while pending:
                yield self._result(pending.popleft(), waiting)
        finally:
            for future in (shared, *pending):
                future.release()

    def _result(self, future: Any, waiting: Callable[[], None]) -> Any:
        import cloudpickle

        # The timeout of Dask's `result` covers the transfer, and would start a slow one anew.
        fetching = asyncio.run_coroutine_threadsafe(
            self._client.gather(future, asynchronous=True), self._client.loop.asyncio_loop
        )
        try:
            waiting()
            while not wait([fetching], _SECONDS_BETWEEN_LOOKS).done and not fetching.cancelled():
                waiting()
                with self._explaining():
                    self._threads()
            with self._explaining():
                packed = fetching.result()
        finally:
            fetching.cancel()
        self._last_seen = time.monotonic()
        if isinstance(value := cloudpickle.loads(packed), FlowError):
            raise value
        return value

    def _threads(self) -> int:
        """Of all the workers. Raises if there has been none for a while."""
        threads: int = sum(self._client.nthreads(callback_timeout=_SECONDS_TO_ANSWER).values())
        if threads:
            self._last_seen = time.monotonic()
        elif time.monotonic() - self._last_seen > _SECONDS_WITHOUT_WORKERS:
            cause = tr("The scheduler at '{address}' has no workers.", address=self._address)
            raise DataError(cause, tr("Start some, with 'dask worker'."))
        return threads

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except FlowError:
            raise
        except Exception as error:
            cause = tr(
                "The cluster at '{address}' failed: {reason}",
                address=self._address,
                reason=shortened(str(error) or type(error).__name__, 200),
            )
            remedy = tr("Check that the scheduler runs, and that its workers have enough memory.")
            raise DataError(cause, remedy) from error


def _perform(work: bytes, item: bytes) -> bytes:
    """On a worker. We pickle, because Dask's way gives read-only arrays, and numba minds that."""
    import cloudpickle

    try:
        value = cloudpickle.loads(work)(cloudpickle.loads(item))
    except Exception as error:
        value = explained(error)
    packed: bytes = cloudpickle.dumps(value)
    return packed
