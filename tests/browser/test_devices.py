"""What a page does where the browser is old, its scripts do not load, or the site is plain HTTP."""

from playwright.sync_api import expect

from tests.browser.console import TABLE, dealer_room, signed_in
from tests.browser.support import PHONE, axe_findings
from tests.browser.table import TablePage
from tests.support.rooms import table

AS_SAFARI_15_3 = "delete AbortSignal.prototype.throwIfAborted"
AS_SAFARI_16_4 = "navigator.audioSession = {type: 'auto'}"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_an_old_browser_is_told_so_on_every_page(serve, visit):
    room, page = serve(), visit(size=PHONE)
    page.add_init_script(AS_SAFARI_15_3)
    # Such a browser runs no module, or gives up on it.
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.route("**/startup.js", lambda route: route.continue_())
    for path in "", "table/x", "dealer", "display", "history", "fairness", "account", "office":
        page.goto(f"{room.url}/{path}")
        words = page.locator(".startup-message p")
        expect(words).to_contain_text(["too old", "πολύ παλιό", "قديم جدًا"])
        expect(words.last).to_be_in_viewport(ratio=1)


def test_a_page_whose_modules_fail_says_so_and_tries_again(serve, visit):
    room, page = serve(table("solo", "solo")), visit()
    message = page.locator(".startup-message")
    page.clock.install()
    page.route("**/lib/dom.js", lambda route: route.abort(), times=2)
    page.goto(f"{room.url}/table/solo")
    expect(message).to_contain_text("The page could not be loaded.")
    assert axe_findings(page) == []

    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").click()
    expect(message).to_be_visible()
    page.clock.fast_forward(20_000)
    TablePage(page).wait_until_open()
    expect(message).to_have_count(0)


def test_a_muted_video_keeps_the_screen_awake_over_plain_http(serve, visit):
    room = serve(dealer_room())
    origin, dealer = f"http://club.test:{room.port}", room.staff("dealer")
    page = signed_in(visit, room, dealer, "/", origin)
    for name in "table", "dealer", "display":
        page.goto(f"{origin}/{name}/{TABLE}")
        video = page.locator(".keep-awake")
        expect(video).to_have_js_property("videoWidth", 32)
        expect(video).to_have_js_property("paused", False)
        assert video.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}

    page.locator("main").click()
    expect(video).to_have_js_property("muted", True)
    assert axe_findings(page) == []
    for hidden in True, False:
        page.evaluate(SET_HIDDEN, hidden)
        expect(video).to_have_js_property("paused", hidden)


def test_safari_gets_an_endless_unmuted_video_that_mixes_with_music(serve, visit):
    room, page = serve(table("solo", "solo")), visit()
    page.add_init_script(AS_SAFARI_16_4)
    page.goto(f"http://club.test:{room.port}/table/solo")
    TablePage(page).place("banker", 5)
    video = page.locator(".keep-awake")
    for name in "muted", "paused", "loop":
        expect(video).to_have_js_property(name, False)
    assert page.evaluate("navigator.audioSession.type") == "ambient"

    rewound_to = video.evaluate("""(video) => new Promise((done) => {
      video.onseeked = () => done(video.currentTime);
      video.currentTime = video.duration - 2;
    })""")
    assert rewound_to < 2
