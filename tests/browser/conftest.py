"""Chromium, for the tests that use the pages as a person would."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import DESKTOP, PATIENCE_MS

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--allow-loopback-in-peer-connection",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    # A plain-HTTP origin that is not localhost, as a phone on a LAN would see.
    "--host-resolver-rules=MAP club.test 127.0.0.1",
    # A frame from another site gets no cookies, whatever this Chromium's default is.
    "--test-third-party-cookie-phaseout",
]

# The omnibox's popups cost each new window a second. This list replaces Playwright's own,
# so it also names the features that would reach for the network or change a navigation.
DISABLED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PreconnectToSearch,"
    "OptimizationHints,NetworkTimeServiceQuerying,MediaRouter,LensOverlay,Translate,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose"
)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`The CSP's ${event.violatedDirective} blocked ${event.blockedURI}`));
});
"""

ASSET_TYPES = {"stylesheet", "script", "image", "font", "media"}

expect.set_options(timeout=PATIENCE_MS)


def launch_chromium(playwright, *disabled_features):
    path = os.environ.get("PUNTOBANCO_CHROMIUM") or shutil.which("chromium")
    disabled = "--disable-features=" + ",".join([DISABLED_FEATURES, *disabled_features])
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, disabled])


# Playwright keeps an event loop running in this thread, which would break any later test that
# starts its own. So the browser lasts for one module, not for the session.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    chromium = launch_chromium(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def visit(browser):
    """Opens an address as a new person, with cookies of their own, and gives the page.

    Options are those of Playwright's `new_context`. Motion is reduced unless a test asks for it.
    An uncaught error, a CSP violation or a missing asset on any of their pages fails the test.
    """
    contexts, errors = [], []

    def check_asset(response):
        is_asset = response.request.resource_type in ASSET_TYPES or "/static/" in response.url
        if is_asset and response.status >= 400:
            errors.append(f"{response.url} was answered with {response.status}")

    def visit(url=None, size=DESKTOP, browser=browser, **options):
        usual = {"viewport": size, "locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        context.on("response", check_asset)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
