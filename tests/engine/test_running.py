import threading
import weakref
from importlib.metadata import EntryPoint

import pytest

import flowstudio
from flowstudio import FlowError
from flowstudio.api import LoadedStream
from flowstudio.core.errors import Cancelled, NodeFailedError
from flowstudio.engine import registry, runner
from flowstudio.engine.cache import Cache
from flowstudio.engine.engine import Engine
from flowstudio.engine.events import Finished, Started
from flowstudio.engine.planner import Request, plan
from flowstudio.stream import edits

from ..support import node, partitions, patients


def started(stream, **options):
    events = []
    stream.run(listener=events.append, **options)
    return [event.node for event in events if isinstance(event, Started)]


def test_the_builder_runs_before_its_nugget_whatever_the_order_in_the_file(bench):
    def reverse(content):
        content["nodes"].reverse()
        content["links"].reverse()

    order = ["data", "types", "split", "tree", "scored", "accuracy", "out"]
    assert started(flowstudio.load(bench.contract())) == order
    assert started(flowstudio.load(bench.contract(reverse))) == order


def test_only_the_ancestors_of_what_is_asked_for_run(bench):
    assert started(flowstudio.load(bench.contract()), nodes=["tree"]) == [
        "data",
        "types",
        "split",
        "tree",
    ]


def test_an_edit_reruns_only_what_is_below_it_and_exports_always_run(bench):
    stream = flowstudio.load(bench.contract())
    stream.run()
    assert started(stream) == ["out"]
    assert started(stream, settings={"tree.minimum_records": 9}) == [
        "tree",
        "scored",
        "accuracy",
        "out",
    ]
    assert started(stream) == ["out"]


def test_scores_made_while_training_serve_the_stored_model(bench):
    assert started(flowstudio.load(bench.contract()).run().stream) == ["out"]


def test_a_changed_file_is_read_again(bench):
    stream = flowstudio.load(bench.contract())
    stream.run()
    bench.write("drug.csv", patients(100))
    assert partitions(stream.run())["2_Testing"]["total"] == 30


def test_changing_a_result_does_not_change_the_cache(bench):
    stream = bench.modelling("x,y / 1.5,A / 2.5,B")
    frame = stream.run()["table"].frame
    frame.loc[0, "x"] = 99
    assert stream.run()["table"].frame["x"][0] == 1.5


def test_the_cache_drops_what_was_used_longest_ago():
    cache = Cache(10)
    cache.put("a", "A", 4)
    cache.put("b", "B", 4)
    cache.get("a")
    cache.put("c", "C", 4)
    cache.put("huge", "H", 11)
    assert [cache.get(key) for key in ("a", "b", "c", "huge")] == ["A", None, "C", None]


def test_a_table_is_freed_after_its_last_consumer(bench, monkeypatch):
    stream = LoadedStream.open(bench.contract(), Engine(cache_bytes=0))
    source = type(stream.engine.registry.nodes["source.text"])
    read, tables, alive = source.read, [], {}

    def watched(*arguments):
        table = read(*arguments)
        tables.append(weakref.ref(table))
        return table

    def listener(event):
        if isinstance(event, Started) and tables:
            alive[event.node] = tables[0]() is not None

    monkeypatch.setattr(source, "read", watched)
    stream.run(listener=listener)
    assert (alive["types"], alive["split"]) == (True, False)


def test_a_stopped_run_writes_nothing(bench):
    stream, stop = flowstudio.load(bench.contract()), threading.Event()

    def listener(event):
        if isinstance(event, Started) and event.node == "tree":
            stop.set()
        assert not (isinstance(event, Finished) and event.node == "tree")

    with pytest.raises(Cancelled):
        runner.run(stream.stream, stream.engine, Request(), listener, stop)
    assert not (bench.folder / "scored.csv").exists()


def test_a_stored_model_is_replaced_only_when_that_is_asked_for(bench):
    stream = flowstudio.load(bench.trained_contract())
    assert not stream.run().models
    assert not stream.run(nodes=["accuracy"]).models
    assert (
        list(stream.run(nodes=["tree"]).models) == list(stream.run(retrain=True).models) == ["tree"]
    )
    with pytest.raises(FlowError, match=r"'tree'.*already trained.*--retrain"):
        stream.run(settings={"tree.minimum_records": 9})


def test_a_builder_without_a_nugget_gets_one_wired_to_its_input(bench):
    def cut(content):
        del content["nodes"][4:], content["links"][3:]

    stream = flowstudio.load(bench.contract(cut)).run().stream.stream
    (nugget,) = stream.nuggets_of("tree")
    assert (stream.inputs_of(nugget), list(stream.models)) == (["split"], [nugget])


def test_a_nugget_is_out_of_date_after_an_edit_above_it_but_not_after_a_move(bench):
    loaded = flowstudio.load(bench.trained_contract())

    def is_out_of_date(node_id, **changes):
        stream = edits.change_node(loaded.stream, node_id, **changes)
        return plan(stream, loaded.engine, Request()).survey.is_out_of_date("scored")

    assert not is_out_of_date("tree", position=(5, 5), label="Mine")
    assert is_out_of_date("tree", settings={"global_pruning": False})
    assert is_out_of_date("split", settings={"seed": 5})


def test_the_fields_of_an_untrained_nugget_are_known_before_any_run(bench):
    loaded = flowstudio.load(bench.contract())
    schema = plan(loaded.stream, loaded.engine, Request()).survey.input_schema("out")
    assert schema.names[-3:] == ["Partition", "$C-Drug", "$CC-Drug"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda c: c["links"].append(["scored", "types"]), "cycle: scored -> types -> split"),
        (lambda c: c["links"].append(["split", "split"]), "cycle: split -> split"),
        (
            lambda c: c["links"].__setitem__(2, ["scored", "tree"]),
            "cycle: scored -> tree -> scored",
        ),
        (lambda c: c["links"].append(["data", "split"]), "'split'.*2 inputs"),
        (lambda c: c["links"].append(["data", "types"]), "'types'.*2 inputs"),
        (lambda c: c["links"].__setitem__(3, ["tree", "scored"]), "'scored'.*passes no records"),
        (lambda c: c["links"].pop(), "'out'.*too few inputs"),
        (lambda c: c["links"].__setitem__(4, ["split", "accuracy"]), "'accuracy'.*no prediction"),
        (lambda c: node(c, "scored").pop("builder"), "'scored'.*holds no model"),
        (lambda c: node(c, "scored").update(builder="types"), "cannot be its builder"),
        (lambda c: node(c, "tree").update(setings={}), "no key 'setings'"),
        (lambda c: node(c, "tree").update(type="model.c5"), "Did you mean 'model.c50'"),
        (lambda c: node(c, "split")["settings"].update(seed=-1), "'seed' cannot be -1.*at least 0"),
        (
            lambda c: node(c, "out")["settings"].update(path="./drug.csv"),
            "'out'.*overwrite.*'data'",
        ),
        (lambda c: c["parameters"].clear(), "'data'.*no parameter 'data'"),
    ],
)
def test_a_faulty_stream_is_refused_before_anything_runs(bench, change, message):
    stream, events = flowstudio.load(bench.contract(change)), []
    with pytest.raises(FlowError, match=message):
        stream.run(listener=events.append)
    assert not events
    assert len(stream.check()) == 1


def test_a_bug_in_a_node_is_reported_under_its_name(bench, monkeypatch):
    stream = flowstudio.load(bench.contract())
    monkeypatch.setattr(type(stream.engine.registry.nodes["fields.type"]), "transform", None)
    with pytest.raises(NodeFailedError, match=r"'types'.*TypeError.*--debug"):
        stream.run()


def test_a_plug_in_that_fails_takes_no_other_with_it(monkeypatch):
    points = [
        EntryPoint("acme", "no_such_module:NODES", registry.ENTRY_POINT),
        EntryPoint("again", "flowstudio_nodes:NODES", registry.ENTRY_POINT),
        EntryPoint("builtin", "flowstudio_nodes:NODES", registry.ENTRY_POINT),
    ]
    monkeypatch.setattr(registry, "entry_points", lambda group: points)
    found = registry.installed.__wrapped__()
    assert "model.c50" in found.nodes
    assert ["acme" in found.problems[0], "exists already" in found.problems[1]] == [True, True]
