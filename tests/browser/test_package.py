"""The wheel, installed outside the checkout with only what it declares, plays a round."""

import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import TablePage

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=400, **options)
    assert done.returncode == 0, done.stderr


def test_the_wheel_plays_a_round_with_nothing_else_on_the_path(visit, tmp_path):
    python, programs = sys.executable, tmp_path / "venv" / "bin"
    # By way of the source archive, so that it is checked too.
    run(python, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    run(python, "-m", "venv", "--without-pip", programs.parent)
    install = "--python", programs / "python", "install", "--no-compile"
    run(python, "-m", "pip", *install, "-c", ROOT / "constraints.txt", *tmp_path.glob("*.whl"))

    alone = {"cwd": tmp_path, "env": {"PATH": str(programs), "HOME": str(tmp_path)}, "text": True}
    with subprocess.Popen(
        ["puntobanco", "serve", "--port", "0"], stdout=subprocess.PIPE, **alone
    ) as server:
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
    run("puntobanco", "audit", **{key: alone[key] for key in ("cwd", "env")})
    for extra, *words in ("[sim]", "simulate", "--rounds", "9"), ("[camera]", "read", "a.jpg"):
        refused = subprocess.run(["puntobanco", *words], capture_output=True, **alone)
        assert (refused.returncode, extra in refused.stderr) == (2, True)
    (model,) = tmp_path.glob("venv/lib/*/site-packages/puntobanco/camera/model")
    assert 1_000_000 < sum(file.stat().st_size for file in model.glob("*.onnx")) < 5_000_000
