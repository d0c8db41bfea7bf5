import html
import json
import re

import pandas as pd

import flowstudio

from ..support import node


def page_of(results, bench):
    results.save_report(bench.folder / "report.html")
    return (bench.folder / "report.html").read_text("utf-8")


def part(page, anchor):
    found = re.search(rf'id="{anchor}">(.*?)(</section>|</dl>)', page, re.DOTALL)
    return html.unescape(found[1])


def test_results_come_first_and_every_node_leads_to_its_part(bench):
    page = page_of(flowstudio.load(bench.contract()).run(), bench)
    assert re.findall(r'<h2 id="(\w+)"', page) == ["results", "models", "stream"]
    drawing = page[page.index("<svg") : page.index("</svg>")]
    assert re.findall(r'href="#(\w+)"', drawing) == [
        *("node1", "node2", "node3", "model4", "model4", "result6", "result7")
    ]
    assert (drawing.count('class="link"'), drawing.count('class="tie"')) == (6, 1)
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))
    assert re.findall(r'<script|<link|@import|(?:src=|href=)"(?!#|data:)|url\((?!#)', page) == []


def test_a_stored_model_says_when_and_on_what_it_was_trained(bench):
    stream = flowstudio.load(bench.trained_contract())
    other = pd.read_csv(bench.folder / "drug.csv").head(30)
    page = page_of(stream.run(frames={"data": other}), bench)
    model, trained = part(page, "model5"), stream.model("scored").provenance.trained
    assert "A stored model" in model
    assert f"It learned at {trained} from 140 records of 'drug.csv'." in model
    assert page.count("every record is marked New") == 1
    assert "A DataFrame stood in" in part(page, "node1")
    assert "not part of this run" in part(page, "node4")


def test_a_model_that_the_run_did_not_use_is_left_out(bench):
    page = page_of(flowstudio.load(bench.trained_contract()).run(nodes=["split"]), bench)
    assert re.findall(r'<h2 id="(\w+)"', page) == ["results", "stream"]


def test_settings_have_their_labels_and_values_as_run(bench):
    def change(content):
        content["parameters"]["least"] = 2
        node(content, "tree")["settings"] = {"minimum_records": "${least}"}

    page = page_of(flowstudio.load(bench.contract(change)).run({"least": 7}), bench)
    assert '<dt>least</dt><dd class="changed">7</dd>' in page
    assert '<dt class="changed">Minimum records</dt><dd class="changed">7</dd>' in page
    assert "<dt>Pruning severity</dt><dd>75</dd>" in page
    assert "Drug → Role: Target" in part(page, "node2")


def test_users_text_stays_text_and_no_password_is_shown(bench):
    attack = '"><script>&'
    url = "postgresql://ann:{}@localhost/sales"

    def change(content):
        content["parameters"] |= {attack: attack, "db_password": "hush1", "pw": "hush2"}
        content["parameters"]["login"] = "ann:hush8"
        content["comments"] = [{"text": attack}, {"text": url.format("hush3")}]
        node(content, "accuracy")["label"] = attack
        database = {"type": "source.database"}
        content["nodes"] += [
            {"id": attack, "type": attack, "settings": {attack: attack, "token": "hush4"}},
            {"id": "a", **database, "settings": {"url": url.format("hush5")}},
            {"id": "b", **database, "settings": {"url": url.format("${pw}"), "table": "${pw}"}},
            {"id": "c", **database, "settings": {"password_variable": "hush6!"}},
            {"id": "e", **database, "settings": {"url": "postgresql://${login}@localhost/a"}},
            {"id": "d", "type": "acme.x", "settings": {"login": {"password": "hush7"}}},
        ]

    path = bench.contract(change)
    assert json.dumps(attack) in path.read_text()
    page = page_of(flowstudio.load(path).run(nodes=["accuracy"]), bench)
    assert (page.count("&lt;script&gt;") >= 10, "<script" in page) == (True, False)
    assert re.findall(r"hush\d", page) == []


def test_a_wide_table_is_printed_in_pieces_that_lose_no_field(bench):
    names = [f"measurement_{number}" for number in range(30)]
    nodes = {"data": "source.text", "table": "output.table"}
    frame = pd.DataFrame([range(30)], columns=names)
    page = page_of(bench.stream(nodes, "data > table").run(frames={"data": frame}), bench)
    tables = page.partition('class="paper"')[2].split("</table>")[:-1]
    pieces = [re.findall(r"<th [^>]*>(\w+)", own) for own in tables]
    assert (len(pieces) > 3, {piece[0] for piece in pieces}) == (True, {names[0]})
    assert [name for piece in pieces for name in piece[1:]] == names[1:]
