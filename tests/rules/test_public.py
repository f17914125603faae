"""Whatever is public must keep working, so a change to it has to be made here too."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import puntobanco
import puntobanco.analysis


def signature(function):
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    text = str(found.replace(parameters=bare, return_annotation=found.empty))
    return re.sub(r"self(, )?", "", text)


def surface(module):
    for name in module.__all__:
        thing, path = getattr(module, name), f"{module.__name__}.{name}"
        # How an enum or an exception is called is Python's business.
        called = callable(thing) and not (
            inspect.isclass(thing) and issubclass(thing, str | Exception)
        )
        yield path + (signature(thing) if called else "")
        for member in sorted(vars(thing)) if inspect.isclass(thing) else ():
            if not member.startswith("_"):
                value = getattr(thing, member)
                yield f"    {member}{signature(value) if inspect.isfunction(value) else ''}"


def test_the_public_names_and_signatures():
    found = [*surface(puntobanco), *surface(puntobanco.analysis)]
    assert found == Path(__file__).with_name("public.txt").read_text("utf-8").splitlines()


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_each_import_loads_only_what_it_needs():
    heavy = {"fastapi", "sqlalchemy", "pydantic", "numba", "matplotlib", "puntobanco.server"}
    assert not loaded_by("puntobanco") & {*heavy, "numpy"}
    assert not loaded_by("puntobanco.cli") & {*heavy, "numpy"}
    assert not loaded_by("puntobanco.analysis") & heavy
