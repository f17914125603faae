import pytest

from puntobanco.cli import main


@pytest.fixture
def run(capsys):
    """`run(*words)`: a command in this process. Gives its status, and all that it printed."""

    def run(*words):
        with pytest.raises(SystemExit) as exit:
            main([str(word) for word in words])
        return exit.value.code, "".join(capsys.readouterr())

    return run
