"""Screen sizes, and checks that every page should pass."""

from pathlib import Path

PATIENCE_MS = 20_000

PHONE = {"width": 360, "height": 640}
TALL_PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
DESKTOP = {"width": 1440, "height": 900}
SIZES = PHONE, TALL_PHONE, PHONE_SIDEWAYS, DESKTOP

MISFITS = Path(__file__).with_name("misfits.js")
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def share_session(page, room, client, origin=None):
    """Signs a browser in as an API client is."""
    name = room.app.state.shared.sessions.cookie
    page.context.add_cookies([{"name": name, "value": client.token, "url": origin or room.url}])


def misfits(page):
    """What is cut off or covered on the page as it stands. Assert that this is `[]`."""
    return page.evaluate(MISFITS.read_text(encoding="utf-8"))


def axe_findings(page):
    """What axe holds against WCAG 2.2 AA on the page as it stands. Assert that this is `[]`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    report = page.evaluate(
        "(runOnly) => axe.run({runOnly, preload: false, resultTypes: ['violations']})", WCAG_AA
    )
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in report["violations"]
        for node in violation["nodes"]
    ]
