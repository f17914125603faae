"""The browser client's files, from memory. A first visit asks for over a hundred of them."""

import gzip
import hashlib
import mimetypes
import time
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from starlette.responses import FileResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from puntobanco.server.http.request_guard import security_headers
from puntobanco.server.http.visits import Visits

PREFIX = "/static/"

# A file that is edited while the server runs is noticed within this time.
_CHECK_SECONDS = 1.0

# Windows takes its types from the registry, where they are often wrong. This has only Python's.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")

_Headers = list[tuple[bytes, bytes]]


class File(NamedTuple):
    path: Path
    media_type: str
    body: bytes
    gzipped: bytes
    headers: _Headers
    etag: bytes
    modified: int

    @staticmethod
    def read(path: Path) -> "File":
        modified, body = path.stat().st_mtime_ns, path.read_bytes()
        media_type = _TYPES.guess_type(path.name)[0] or "application/octet-stream"
        media_type += "; charset=utf-8" if media_type.startswith("text/") else ""
        etag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        # With no-cache, a browser asks again on each use, and so never runs a stale module.
        own = {"content-type": media_type, "etag": etag, "cache-control": "no-cache"}
        headers = security_headers() | own | {"vary": "Accept-Encoding"}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        return File(path, media_type, body, gzip.compress(body), encoded, etag.encode(), modified)


class Files:
    """Only the files that a walk of the folder finds can be named, so no name leads out of it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: dict[str, Path] = {}
        self._walked_at = -_CHECK_SECONDS
        self._read: dict[str, tuple[File, float]] = {}

    def get(self, name: str) -> File | None:
        now, (file, checked_at) = time.monotonic(), self._read.get(name, (None, 0.0))
        if file and now - checked_at < _CHECK_SECONDS:
            return file
        if name not in self._paths and now - self._walked_at >= _CHECK_SECONDS:
            found = (path for path in self._folder.rglob("*") if path.is_file())
            self._paths = {path.relative_to(self._folder).as_posix(): path for path in found}
            self._walked_at = now
        try:
            path = self._paths[name]
            if file is None or path.stat().st_mtime_ns != file.modified:
                file = File.read(path)
        except (KeyError, FileNotFoundError):
            return None
        self._read[name] = file, now
        return file


class StaticFiles:
    """Answers the requests for these files, and passes every other on to the application."""

    def __init__(self, app: ASGIApp, files: Files, visits: Visits) -> None:
        self._app, self._files, self._visits = app, files, visits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reads = scope.get("method") in ("GET", "HEAD") and scope["path"].startswith(PREFIX)
        file = self._files.get(scope["path"].removeprefix(PREFIX)) if reads else None
        if file is None:
            return await self._app(scope, receive, send)
        asked = dict(scope["headers"])
        if b"range" in asked:
            # Safari plays a video only if it can ask for parts of it.
            part = FileResponse(file.path, headers=security_headers(), media_type=file.media_type)
            return await part(scope, receive, send)
        status, headers, body = HTTPStatus.OK.value, list(file.headers), file.body
        if file.etag in asked.get(b"if-none-match", b""):
            status, body = HTTPStatus.NOT_MODIFIED.value, b""
        else:
            if b"gzip" in asked.get(b"accept-encoding", b"") and len(file.gzipped) < len(body):
                headers.append((b"content-encoding", b"gzip"))
                body = file.gzipped
            headers.append((b"content-length", b"%d" % len(body)))
        await self._visits.turn_for_file()
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": body})
