"""Installed outside the checkout with only what it declares, the package plays a round."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import TablePage
from tests.support.felt import felt

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The source archive, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("built")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return folder


def install(requirement, folder):
    """Gives the options that run a program there, with nothing else on the PATH."""
    programs = folder / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = sys.executable, "-m", "pip", "--python", programs / "python"
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", requirement)
    return {"cwd": folder, "env": {"PATH": str(programs), "HOME": str(folder)}}


def play_a_round(visit, alone):
    serve = ["puntobanco", "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **alone) as server:
        try:
            url = server.stdout.readline().split()[-1]
            page = visit(url)
            page.locator('a[href="/table/solo-1"]').click()
            table = TablePage(page)
            table.place("banker", 5)
            table.button("Deal").click()
            expect(table.beads).to_have_count(1)
            assert page.request.get(f"{url}/api/v1/tables/solo-1/odds").ok
            assert "Staff sign-in" in page.request.get(f"{url}/office").text()
        finally:
            server.terminate()
    run("puntobanco", "audit", **alone)


def test_the_wheel_plays_and_names_the_extras_that_it_lacks(visit, built, tmp_path):
    alone = install(*built.glob("*.whl"), tmp_path)
    play_a_round(visit, alone)
    for extra, *words in ("[sim]", "simulate", "--rounds", "9"), ("[camera]", "read", "a.jpg"):
        refused = subprocess.run(["puntobanco", *words], capture_output=True, text=True, **alone)
        assert (refused.returncode, extra in refused.stderr) == (2, True)
    (model,) = tmp_path.glob("venv/lib/*/site-packages/puntobanco/camera/model")
    assert 1_000_000 < sum(file.stat().st_size for file in model.glob("*.onnx")) < 5_000_000


def test_a_git_url_plays_and_reads_a_picture(visit, built, tmp_path):
    # A repository of its own holds the files as they are now, committed or not.
    run("tar", "--extract", "--file", *built.glob("*.tar.gz"), cwd=tmp_path)
    (source,) = tmp_path.iterdir()
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for words in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Source"]:
        run(*git, *words, cwd=source)

    alone = install(f"puntobanco[camera] @ git+file://localhost{source}", tmp_path)
    play_a_round(visit, alone)
    felt(("KS", 300, 300, 10), ("5D", 600, 300, 200)).save(tmp_path / "felt.jpg")
    assert run("puntobanco", "read", "felt.jpg", **alone) == "felt.jpg: KS, 5D\n"
