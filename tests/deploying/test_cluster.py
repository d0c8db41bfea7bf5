"""A real scheduler and worker processes, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

import flowstudio
from flowstudio import FlowError
from flowstudio.engine import chunked_run, cluster

from ..support import TEXTBOOK, patients

distributed = pytest.importorskip("distributed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def started(folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.workers = folder, stack, []
        port = free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = stack.enter_context(started(folder, "scheduler", "--port", str(port)))
        self.client = distributed.Client(self.address, timeout=60, set_as_default=False)
        stack.callback(self.client.close)

    def grow_to(self, count):
        self.workers = [own for own in self.workers if own.poll() is None]
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", str(self.folder))
        while len(self.workers) < count:
            worker = started(self.folder, "worker", self.address, *options)
            self.workers.append(self.stack.enter_context(worker))
        self.client.wait_for_workers(count, timeout=60)

    def tasks_done(self):
        return self.client.run(lambda dask_worker: dask_worker.state.executed_count)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


@pytest.fixture
def two(shared):
    shared.grow_to(2)
    return shared


@pytest.fixture
def scoring(bench, monkeypatch):
    """Runs a trained stream on a file of many pieces. Gives its results and its export."""
    monkeypatch.setattr(chunked_run, "CLUSTER_PIECE_BYTES", 3000)
    trained, new = bench.trained_contract(), bench.write("new.csv", patients(5000, seed=3))

    def run(**options):
        results = flowstudio.load(trained).run({"data": new}, **options)
        exported = (bench.folder / "scored.csv").read_bytes()
        return {node: report.data for node, report in results.items()}, exported

    return run


def test_a_chain_runs_on_both_workers_and_gives_the_local_results(two, scoring):
    before = two.tasks_done()
    assert scoring(scheduler=two.address) == scoring()
    done = [count - before[worker] for worker, count in two.tasks_done().items()]
    assert min(done) > 0
    assert sum(done) > 25


def half_way(monkeypatch, action):
    take, taken = chunked_run._take, []

    def taking(*given):
        taken.append(given)
        if len(taken) == 10:
            action()
        take(*given)

    monkeypatch.setattr(chunked_run, "_take", taking)


def test_a_worker_killed_half_way_loses_and_repeats_no_row(two, scoring, monkeypatch):
    local, victim = scoring(), two.workers[0]
    half_way(monkeypatch, victim.kill)
    assert scoring(scheduler=two.address) == local
    assert victim.wait(5) != 0


CHIMERGE = [("fields.binning", {"method": "chimerge"})]


@pytest.mark.parametrize(
    ("options", "tasks"),
    [
        ({"model": "c50", "cross_validate": True, "folds": 4, "before": CHIMERGE}, 4),
        ({"model": "cart", "bags": 6, "fields_per_split": 3}, 6),
        ({"model": "c50", "bags": 3, "rules": True}, 3),
        ({"model": "auto_classifier", "candidates": ["c50", "cart", "naive_bayes"]}, 18),
    ],
    ids=["folds", "bags", "bags of rules", "candidates"],
)
def test_training_tasks_give_the_local_model(two, bench, options, tasks):
    def model(**given):
        stream = bench.modelling(TEXTBOOK / "german-credit.csv", "risk", **options)
        return stream.run(**given).models["model"].model_dump(exclude={"provenance"})

    local, before = model(), sum(two.tasks_done().values())
    assert model(scheduler=two.address) == local
    assert sum(two.tasks_done().values()) - before >= tasks


def test_a_fault_on_a_worker_names_its_node(two, bench):
    trained = bench.trained_contract()
    new = bench.write("new.csv", patients(20_000) + "old,LOW,1,X\n")
    with pytest.raises(FlowError, match=r"Node 'scored'.*needs numbers in 'Age'"):
        flowstudio.load(trained).run({"data": new}, scheduler=two.address)


def test_a_worker_of_another_version_is_refused(two, scoring, monkeypatch):
    monkeypatch.setattr(cluster, "__version__", "0.0")
    with pytest.raises(FlowError, match=r"lacks FlowStudio 0\.0"):
        scoring(scheduler=two.address)


def test_a_scheduler_that_is_not_there_is_a_clear_error(bench):
    address = f"tcp://127.0.0.1:{free_port()}"
    command = [sys.executable, "-m", "flowstudio", "run", bench.contract(), "--scheduler", address]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert ended.stderr.splitlines()[0] == f"Error: No Dask scheduler answers at '{address}'."
    assert len(ended.stderr.splitlines()) == 2
    assert not (bench.folder / "scored.csv").exists()


def test_losing_every_worker_ends_the_run_and_keeps_the_earlier_file(
    two, scoring, bench, monkeypatch
):
    earlier = (bench.folder / "scored.csv").read_bytes()
    monkeypatch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 1)
    half_way(monkeypatch, lambda: [worker.kill() for worker in two.workers])
    with pytest.raises(FlowError, match="has no workers"):
        scoring(scheduler=two.address)
    assert (bench.folder / "scored.csv").read_bytes() == earlier
