"""`python -m tests.bad_input.at_length NAME -max_total_time=300` runs a fuzzer under atheris."""

import sys
import tempfile
import warnings
from pathlib import Path

import atheris

PARSERS = ["stream", "models", "expressions", "formats", "core", "exporting"]


def main(name, *options):
    # numba cannot compile instrumented code, so the algorithms are left out.
    with atheris.instrument_imports(include=[f"flowstudio.{part}" for part in PARSERS]):
        from .fuzzers import fuzz

    def one_try(content):
        data = atheris.FuzzedDataProvider(content)
        noise = data.ConsumeUnicode(data.ConsumeIntInRange(0, 60))
        fuzz(name, lambda items: items[data.ConsumeIntInRange(0, len(items) - 1)], noise, folder)

    with tempfile.TemporaryDirectory() as made:
        folder = Path(made)
        warnings.simplefilter("error")
        atheris.Setup([name, "-max_len=400", "-len_control=0", *options], one_try)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
