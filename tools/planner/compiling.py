"""Compiles the sketch to C, for training and the ladder. Players never need it.

Its modules are joined into one, with their constants written in and their types made C's.
"""

import ast
import hashlib
import importlib
import importlib.util
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from platformdirs import user_cache_path

from lnoe_gui.ai.last_night import sketch
from lnoe_gui.ai.last_night.sketch import playouts

_MODULES = (
    *("night", "items", "violence", "goals", "errands"),
    *("heroes", "horde", "zombies", "judging", "playouts"),
)
_C_TYPES = {"int": "cython.longlong", "bool": "cython.bint", "None": "cython.void"}
_HEADER = "# cython: language_level=3, infer_types=True, boundscheck=False, nonecheck=False\n"


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _c_type(annotation: ast.expr) -> ast.expr:
    name = ast.unparse(annotation)
    is_c = name in (*_C_TYPES, "Ints", "Rows", "Night", "Net", "Store")
    return _expression(_C_TYPES.get(name, name) if is_c else "object")


class _ToC(ast.NodeTransformer):
    def __init__(self, module: ModuleType) -> None:
        self._names = vars(module)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self._names.get(node.id)
        return ast.Constant(value) if isinstance(value, int) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._names.get(ast.unparse(node.value))
        if isinstance(owner, ModuleType):
            return ast.Constant(getattr(owner, node.attr))
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = node.annotation and _c_type(node.annotation)
        return node

    def definition(self, node: ast.FunctionDef | ast.ClassDef) -> str:
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = node.returns and _c_type(node.returns)
            decorators = ["cython.cfunc", "cython.exceptval(check=False)"]
        else:
            for part in node.body:
                if isinstance(part, ast.AnnAssign):
                    part.annotation = _c_type(part.annotation)
                elif isinstance(part, ast.FunctionDef):
                    part.returns = None
            decorators = ["cython.final", "cython.no_gc", "cython.cclass"]
        node.decorator_list = list(map(_expression, decorators))
        return ast.unparse(node)


def _source() -> str:
    parts = [_HEADER + (Path(__file__).parent / "memory.pxi").read_text(encoding="utf-8")]
    for name in _MODULES:
        module = importlib.import_module(f"{sketch.__name__}.{name}")
        for node in ast.parse(Path(module.__file__ or "").read_bytes()).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and not getattr(node, "bases", ()):
                parts.append(_ToC(module).definition(node))
    return "\n\n".join(parts)


@cache
def compiled_sketch() -> type[playouts.Sketch]:
    """Built once for each version of the source, and kept in the user's cache."""
    source = _source()
    name = f"sketch_{hashlib.sha256(source.encode()).hexdigest()[:16]}"
    folder = user_cache_path("lnoe-tools", ensure_exists=True)
    built = folder / (name + sysconfig.get_config_var("EXT_SUFFIX"))
    if not built.exists():
        with TemporaryDirectory(dir=folder) as scratch:
            (Path(scratch) / f"{name}.pyx").write_text(source, encoding="utf-8")
            command = [sys.executable, "-m", "Cython.Build.Cythonize", "-iq", f"{name}.pyx"]
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
            if done.returncode:
                raise RuntimeError(f"The sketch did not compile:\n{done.stderr[-3000:]}")
            (Path(scratch) / built.name).replace(built)
    spec = importlib.util.spec_from_file_location(name, built)
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    compiled: type[playouts.Sketch] = module.Sketch
    return compiled


def plan_compiled() -> None:
    """From now on, in this process."""
    playouts.Sketch = compiled_sketch()  # type: ignore[misc]
