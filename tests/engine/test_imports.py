"""The engine's folders are topics and not layers, so this checks it module by module."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_of_the_engine_import_each_other():
    graph = grimp.build_graph("pygames", cache_dir=None)
    imports = {
        module: graph.find_modules_directly_imported_by(module)
        for module in graph.find_descendants("pygames.engine")
    }
    for module in ("sprite", "scene"):  # only to annotate `self.game`
        imports[f"pygames.engine.{module}"].remove("pygames.engine.game")
    assert set(TopologicalSorter(imports).static_order()) >= imports.keys()
