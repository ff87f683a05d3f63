from pathlib import Path
from textwrap import dedent

import pytest

from pygames.publish.packages.index import PYTHON
from pygames.publish.read.imports import PLATFORM

ROOT = Path(__file__).parents[2]


def test_instantiate_wasm_lets_us_supply_cpython_and_pyodide_fetches_nothing(page, served):
    assert page.evaluate("pyodide.runPython('6 * 7')") == 42
    assert served.requests.count("pyodide.asm.wasm") == 1
    assert served.requests.count("python_stdlib.zip") == 1


def test_opengl_is_imported_through_got_func_where_it_is_left_empty(page):
    addresses = page.evaluate("""async () => {
        return WebAssembly.Module.imports(await wasm)
            .filter(({module, name}) => module === "GOT.func" && name.startsWith("emscripten_gl"))
            .map(({name}) => imports["GOT.func"][name].value);
    }""")
    assert set(addresses) == {0}


def test_serialize_hiwire_state_and_the_stack_exports_make_a_snapshot(page):
    sizes = page.evaluate("""() => {
        if (snapshot instanceof Error) throw snapshot;
        return [...snapshot.values()].map(({length}) => length);
    }""")
    assert len(sizes) == 3
    assert all(sizes)
    assert sum(sizes) < page.evaluate("pyodide._module.HEAPU8.length")


def test_load_snapshot_restore_snapshot_and_get_expected_keys_bring_python_back(page):
    code = "import js, pyodide_js; f'{kept} {js.Math.max(1, 2)} {pyodide_js.FS.cwd()}'"
    again = "async (code) => (await start({snapshot})).pyodide.runPython(code)"
    assert page.evaluate(again, code) == "42 2 /home/pyodide"


@pytest.fixture(scope="module")
def crashes(page):
    """What happens when JavaScript that Python has called throws, and then when Python crashes."""
    return page.evaluate("""async () => {
        const seen = [];
        let refusal;
        const check = () => { if (refusal) throw refusal; };
        const {pyodide} = await start({check});
        const attempt = (code) => {
            try { return pyodide.runPython(code); } catch (error) { return error; }
        };
        onCrash(pyodide, () => seen.push("crash"));
        self.stop = () => { throw refusal = new Uncatchable("ours"); };
        self.caught = false;
        const thrown = attempt("import js\\ntry: js.stop()\\nexcept: js.caught = True");
        const result = {caught, isOurs: thrown === refusal, early: [...seen]};
        refusal = undefined;
        attempt("import _pyodide_core; _pyodide_core.trigger_fatal_error()");
        return {...result, late: seen};
    }""")


def test_pyodide_fatal_error_keeps_an_error_from_pythons_except(crashes):
    assert crashes["caught"] is False


def test_api_fatal_error_can_be_kept_from_going_back_into_python(crashes):
    assert (crashes["isOurs"], crashes["early"]) == (True, [])


def test_api_on_fatal_tells_of_a_crash(crashes):
    assert crashes["late"] == ["crash"]


def test_an_object_with_a_getter_serves_as_the_interrupt_buffer(page):
    heard = page.evaluate("""() => {
        const loop = pyodide.runPython("lambda: any(False for _ in range(10**7))");
        let polls = 0;
        pyodide.setInterruptBuffer(interruptBuffer(() => ++polls === 20));
        try { loop(); } catch (error) { return error.type; }
        finally { pyodide.setInterruptBuffer(); }
    }""")
    assert heard == "KeyboardInterrupt"


@pytest.mark.parametrize(
    ("hook", "change"),
    [
        ("onOpenFile", "open(path, 'a').close()"),
        ("onWriteToFile", "os.write(file, b'x')"),
        ("doTruncate", "os.ftruncate(file, 0)"),
        ("onMovePath", "os.rename(path, path + '2')"),
        ("willDeletePath", "os.remove(path)"),
        ("onMakeDirectory", "os.mkdir(path + '3')"),
    ],
)
def test_the_file_system_reports_a_change_through(hook, change, page, python):
    python(f"import os; path = '/home/{hook}'; file = os.open(path, os.O_CREAT | os.O_RDWR)")
    page.evaluate("self.changed = []; trackChanges(pyodide.FS, (path) => changed.push(path))")
    python(change)
    assert page.evaluate("changed[0]").startswith(f"/home/{hook}")


def test_module_memory_is_pythons_memory(page):
    """pygame's scripts find a surface's pixels by their address."""
    assert (
        page.evaluate("""() => {
        const address = pyodide.runPython(`
            from array import array
            pixels = array("B", b"fox")
            pixels.buffer_info()[0]`);
        const {buffer} = memoryOf(pyodide);
        return new TextDecoder().decode(buffer.slice(address, address + 3));
    }""")
        == "fox"
    )


def test_pyodide_starts_on_the_stand_ins_for_its_event_loop_and_installer(page):
    assert not {"asyncio.events", "logging", "shutil"} & set(page.evaluate("modules").split())


def test_the_stand_in_for_package_loader_has_the_real_folders(python):
    assert python("""
        import sys
        stand_in = sys.modules["pyodide._package_loader"]
        stand_in.unpack_buffer
        real = sys.modules["pyodide._package_loader"]
        folders = [(each.SITE_PACKAGES, each.DSO_DIR) for each in (stand_in, real)]
        real is not stand_in and folders[0] == folders[1]
    """)


def test_initialize_event_loop_may_be_called_late(python):
    code = "import asyncio\nawait asyncio.sleep(0)\ntype(asyncio.get_event_loop()).__name__"
    assert python(code) == "WebLoop"


def test_run_sync_waits_for_a_gates_bare_promise_with_no_event_loop(page):
    """kinds/common/switching.py waits in this way, through sitecustomize.py's `ensure_future`."""
    program = dedent("""
        import sys
        from pyodide.ffi import run_sync
        class Gate:
            def __await__(self):
                raise AssertionError("Pyodide no longer passes it to asyncio.ensure_future.")
        def program(promise):
            gate = Gate()
            gate.bare_promise = promise
            return f"{run_sync(gate)} {'asyncio.events' in sys.modules}"
        program
    """)
    waiting = """async (program) => {
        const {pyodide} = await start();
        const later = new Promise((open) => setTimeout(open, 0, "opened"));
        return pyodide.runPython(program).callPromising(later);
    }"""
    assert page.evaluate(waiting, program) == "opened False"


@pytest.mark.parametrize(
    ("run", "name"), [("runPython", "eval_code"), ("runPythonAsync", "eval_code_async")]
)
def test_a_scripts_source_is_in_the_frame_of(name, run, page):
    """browser/pyscript.py reads a PyScript page's game from there."""
    code = f"""import sys
frame = sys._getframe()
while frame.f_code.co_name != {name!r}: frame = frame.f_back
frame.f_locals["source"]"""
    assert page.evaluate(f"code => pyodide.{run}(code)", code) == code


def test_cpython_tells_warn_unawaited_coroutine_of_a_forgotten_await(python):
    assert (
        python("""
        import warnings
        heard, usual = [], warnings._warn_unawaited_coroutine
        warnings._warn_unawaited_coroutine = lambda coroutine: heard.append(coroutine.__name__)
        async def forgotten(): pass
        forgotten()
        warnings._warn_unawaited_coroutine = usual
        " ".join(heard)
    """)
        == "forgotten"
    )


def test_the_module_counts_references_and_proxies_for_the_leak_benchmark(page, python):
    python(f"exec({(ROOT / 'benchmarks/pages/census.py').read_text()!r}, {{}})")
    assert all(page.evaluate("Object.values(JSON.parse(census()))"))


def test_the_builder_fetches_wheels_for_this_python_and_platform(python):
    assert python("import platform; platform.python_version()") == PYTHON
    abi = python("import sysconfig; sysconfig.get_config_var('PYEMSCRIPTEN_PLATFORM_VERSION')")
    assert f"pyemscripten_{abi}_wasm32" == PLATFORM
