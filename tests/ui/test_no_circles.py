import grimp


def test_no_module_of_the_window_imports_itself_by_way_of_others():
    """Imports inside functions and for type checking count too."""
    graph = grimp.build_graph("lnoe_gui", cache_dir=None)
    in_circles = [
        module
        for module in sorted(graph.find_descendants("lnoe_gui.ui"))
        if graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
    ]
    assert in_circles == []
