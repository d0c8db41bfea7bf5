from flowstudio.authoring import Settings
from flowstudio.gui.forms.page import Subject
from flowstudio.gui.forms.row_editors import items_editor


class Band(Settings):
    limit: float = 0
    """Where it ends."""


class Group(Settings):
    members: tuple[str, ...] = ()
    """Who is in it."""


def test_items_that_hold_numbers_are_shown_and_edited(user, tmp_path):
    subject, edits = Subject(None, {}, (), tmp_path), []
    editor = items_editor(Band, [{"limit": 2.5}, {"limit": 0}], subject, user.window)
    editor.edited.connect(lambda value: edits.append(value))
    assert editor.control.rows() == [["2.5"], ["0"]]
    editor.control.grid.cellWidget(0, 0).setText("4")
    assert [Band.parse(item).limit for item in edits[-1]] == [4, 0]


def test_items_that_hold_lists_are_left_to_another_editor(user, tmp_path):
    subject = Subject(None, {}, (), tmp_path)
    assert items_editor(Group, [{"members": ["a", "b"]}], subject, user.window) is None
