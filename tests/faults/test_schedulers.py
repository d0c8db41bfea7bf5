"""A scheduler that dies, freezes or is slow, and a listener that is none. All on loopback."""

import asyncio
import signal
import socket
from contextlib import ExitStack

import pytest

from flowstudio import FlowError
from flowstudio.engine import chunked_run, cluster

from ..deploying.test_cluster import Cluster, distributed, half_way
from ..support import patients


@pytest.fixture
def copying(bench, monkeypatch):
    monkeypatch.setattr(chunked_run, "CLUSTER_PIECE_BYTES", 3000)
    bench.write("in.csv", patients(4000))
    bench.write("out.csv", "earlier")
    nodes = {
        "in": ("source.text", {"path": "in.csv"}),
        "out": ("export.text", {"path": "out.csv"}),
    }
    return bench.stream(nodes, "in > out")


@pytest.fixture(scope="module")
def one(tmp_path_factory):
    """The last test kills it."""
    with ExitStack() as stack:
        started = Cluster(tmp_path_factory.mktemp("cluster"), stack)
        started.grow_to(1)
        started.client.close()
        yield started


def test_a_listener_that_says_nothing_is_no_scheduler(copying, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"tcp://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(FlowError, match="No Dask scheduler answers"):
            copying.run(scheduler=address)


def test_a_result_that_is_slow_to_arrive_is_fetched_once(one, copying, monkeypatch):
    fetch, fetches = distributed.Client._gather, []

    async def slow(client, futures, **options):
        fetches.append(futures)
        if futures is fetches[0]:
            await asyncio.sleep(0.5)
        return await fetch(client, futures, **options)

    monkeypatch.setattr(distributed.Client, "_gather", slow)
    assert copying.run(scheduler=one.address)["out"].data["rows"] == 4000
    assert len({future.key for future in fetches}) == len(fetches) > 10


@pytest.mark.parametrize("name", ["SIGSTOP", "SIGTERM"], ids=["frozen", "killed"])
def test_losing_the_scheduler_ends_the_run_and_keeps_the_earlier_file(
    one, copying, bench, monkeypatch, name
):
    if not hasattr(signal, name):
        pytest.skip("this system cannot freeze a process")
    freezes = name == "SIGSTOP"
    monkeypatch.setattr(cluster, "_SECONDS_TO_ANSWER", 2)
    half_way(
        monkeypatch,
        lambda: one.scheduler.send_signal(signal.SIGSTOP) if freezes else one.scheduler.kill(),
    )
    try:
        with pytest.raises(FlowError, match=f"The cluster at '{one.address}' failed"):
            copying.run(scheduler=one.address)
    finally:
        if freezes:
            one.scheduler.send_signal(signal.SIGCONT)
    assert (bench.folder / "out.csv").read_bytes() == b"earlier"
