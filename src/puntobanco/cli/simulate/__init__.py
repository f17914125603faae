"""`puntobanco simulate`"""

from puntobanco.cli.simulate.command import app

__all__ = ["app"]
