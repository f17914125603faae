"""Reading the cards in a console's frames. The console decides what to enter."""

from puntobanco.server.reading.process import ReaderProcess
from puntobanco.server.reading.routes import router

__all__ = ["ReaderProcess", "router"]
