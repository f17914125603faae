"""The reader's process. It starts with the first frame, and takes one frame at a time."""

import asyncio
import json
import logging
import sys
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from puntobanco.game.refusals import Code
from puntobanco.rules.errors import BadField
from puntobanco.server.http.problems import Refused
from puntobanco.wire.reading import FrameView

log = logging.getLogger(__name__)

# -P keeps a file in the server's folder from being imported in place of a library.
COMMAND = sys.executable, "-P", "-m", "puntobanco.camera.worker"
# This includes the process's start, on a busy machine.
ANSWER_SECONDS = 30
RESTART_SECONDS = 5


class ReaderProcess:
    def __init__(self) -> None:
        self._process: Process | None = None
        self._reading = False
        self._restart_at = 0.0

    async def read(self, frame: bytes) -> FrameView:
        """A frame that comes while another is being read is refused, since it would be stale."""
        if self._reading or time.monotonic() < self._restart_at:
            raise Refused(Code.BUSY)
        self._reading = True
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                answer = json.loads(await self._exchange(frame))
        except (OSError, ValueError, RuntimeError) as error:
            log.error("The card reader stopped answering, and will be started again: %r", error)
            self._restart_at = time.monotonic() + RESTART_SECONDS
            await self.stop()
            raise Refused(Code.BUSY) from None
        finally:
            self._reading = False
        if "cause" in answer:
            raise BadField("body", answer["cause"])
        return FrameView.model_validate(answer)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, frame: bytes) -> bytes:
        if self._process is None:
            self._process = await asyncio.create_subprocess_exec(*COMMAND, stdin=PIPE, stdout=PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(b"%d\n%b" % (len(frame), frame))
        return await self._process.stdout.readline()
