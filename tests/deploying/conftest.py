import pytest

from flowstudio.engine import chunked_run


@pytest.fixture
def chunked(monkeypatch):
    """Makes every file large from then on, with pieces of so many bytes. Returns those taken."""

    def switch_on(size=300):
        monkeypatch.setattr("flowstudio_nodes.sources.text.LARGE", 0)
        monkeypatch.setattr("flowstudio_nodes.sources.parquet.LARGE", 0)
        monkeypatch.setattr("flowstudio_nodes.sources.database._ROWS_PEEKED", 3)
        monkeypatch.setattr("flowstudio.formats.parquet._ROWS_PEEKED", 3)
        monkeypatch.setattr("flowstudio.formats.layout._SAMPLE_CHARACTERS", 200)
        monkeypatch.setattr(chunked_run, "PIECE_BYTES", size)
        taken, take = [], chunked_run._take
        monkeypatch.setattr(
            chunked_run, "_take", lambda *given: (taken.append(given[-1]), take(*given))
        )
        return taken

    return switch_on
