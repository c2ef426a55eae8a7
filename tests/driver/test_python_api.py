"""`legalize.legalize`, from one thread and from several."""

from concurrent.futures import ThreadPoolExecutor

import llvmlite.binding as llvm
import pytest
from support.manual import ATOMIC, SOURCE, documented
from support.running import legalized, new_context

import legalize


def test_the_python_interface(capsys):
    exec(documented("docs/python.md", "python")[0], {})
    assert "add i32" in capsys.readouterr().out
    module = llvm.parse_assembly(SOURCE, new_context())
    untouched, sources = str(module), [SOURCE, SOURCE.encode(), module.as_bitcode(), module]
    with ThreadPoolExecutor(4) as pool:
        texts = set(pool.map(lambda source: legalize.legalize(source).text, sources * 10))
    assert texts == {legalized(SOURCE)} and str(module) == untouched
    assert legalize.legalize(SOURCE, emit="bc").output.startswith(b"BC")
    assert legalize.legalize(ATOMIC, unsupported="keep").diagnostics[0].severity == "warning"
    with pytest.raises(legalize.InputError) as caught:
        legalize.legalize(ATOMIC)
    assert caught.value.diagnostics[0].symbol == "@f"
    with pytest.raises(legalize.UsageError):
        legalize.legalize(SOURCE, legal_widths=[64])


def test_isolation_survives_a_death_even_from_a_thread(tmp_path):
    (tmp_path / "abort.py").write_text("import os\nos.abort()\n")
    with ThreadPoolExecutor(1) as pool:
        assert (
            pool.submit(legalize.legalize, SOURCE, emit="spirv").result().output[:2] == b"\x03\x02"
        )
        with pytest.raises(legalize.InputError, match="Aborted"):
            pool.submit(
                legalize.legalize, SOURCE, plugins=[tmp_path / "abort.py"], isolate=True
            ).result()
