"""Generates the browser client's types, `types/wire.d.ts`, from the server's own models.

With `--check` it writes nothing, and fails if that file is out of date.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic.json_schema import models_json_schema
from sqlalchemy import URL

from puntobanco.server.app import create_app
from puntobanco.service.room import Room
from puntobanco.settings import Settings
from puntobanco.store.sql.database import Database
from puntobanco.wire import messages

ROOT = Path(__file__).parents[1]
OUTPUT = ROOT / "types" / "wire.d.ts"
GENERATOR = ROOT / "node_modules" / ".bin" / "openapi-typescript"

# The generator would turn these into comments, and every reworded docstring would change the file.
ANNOTATIONS = {"default", "description", "examples", "format", "title"}


def http_schemas():
    with TemporaryDirectory() as folder:
        database = Database.open(URL.create("sqlite", database=f"{folder}/room.db"))
        try:
            return create_app(Room(database, Settings())).openapi()["components"]["schemas"]
        finally:
            database.close()


def socket_schemas():
    """OpenAPI does not describe the socket, so its schemas come straight from the models."""
    models = [
        (model, "serialization" if issubclass(model, messages.View) else "validation")
        for model in vars(messages).values()
        if getattr(model, "__module__", None) == messages.__name__
    ]
    _, document = models_json_schema(models, ref_template="#/components/schemas/{model}")
    return document["$defs"]


def without_annotations(schema):
    if isinstance(schema, list):
        return [without_annotations(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: without_annotations(schema[key]) for key in schema if key not in ANNOTATIONS}
    if "properties" in schema:
        # These keys are the names of fields, and a field may be called "title".
        fields = schema["properties"]
        kept["properties"] = {name: without_annotations(fields[name]) for name in fields}
    return kept


def generate():
    schemas = sorted((socket_schemas() | http_schemas()).items())
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Punto Banco", "version": "1"},
        "components": {"schemas": {name: without_annotations(each) for name, each in schemas}},
    }
    return subprocess.check_output([GENERATOR], input=json.dumps(document), encoding="utf-8")


if __name__ == "__main__":
    types = generate()
    if sys.argv[1:] != ["--check"]:
        OUTPUT.write_text(types, "utf-8")
    elif not OUTPUT.exists() or OUTPUT.read_text("utf-8") != types:
        sys.exit(f"{OUTPUT.relative_to(ROOT)} is out of date. Run `make types`.")
