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


@pytest.fixture
def analyse(capsys, tmp_path, monkeypatch):
    """`analyse(line, *words, status=0)`: a command in an empty folder. Gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def analyse(line, *more, status=0):
        with pytest.raises(SystemExit) as exit:
            main([*line.split(), *more])
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    return analyse
