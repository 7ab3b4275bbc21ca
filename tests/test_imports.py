"""No module needs one that needs it, even inside a function or only for its annotations."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("cribbage", "cribbage_widgets", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "cribbage.engine.state" in imports["cribbage.engine.game"]
    TopologicalSorter(imports).prepare()  # its CycleError names the circle
