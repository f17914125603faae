"""Camera-to-screen delay and bit rate: `python benchmarks/video.py [SECONDS]`.

The real console publishes through a real room and MediaMTX to the real table page, all in one
Chromium on loopback. The camera is a moving 1280 by 720 picture that carries, as a bar code, the
time at which it was drawn. The watcher reads that from each frame as it goes on screen.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

NAME, PASSWORD = "Dealer", "a long benchmark"
SETTLE_SECONDS = 10
FLAGS = [
    "--allow-loopback-in-peer-connection",
    "--disable-background-networking",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
]

CAMERA = """
const capture = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 1280, height: 720});
  const pen = canvas.getContext("2d", {alpha: false, willReadFrequently: true});
  const [track] = canvas.captureStream(0).getVideoTracks();
  setInterval(() => {
    const now = Date.now();
    pen.fillStyle = "#17705a";
    pen.fillRect(0, 0, 1280, 720);
    for (let card = 0; card < 24; card++) {
      pen.fillStyle = `hsl(${card * 47} 60% 70%)`;
      const [x, y] = [Math.sin(now / 900 + card), Math.cos(now / 700 + card * 3)];
      pen.fillRect(600 + 560 * x, 340 + 240 * y, 80, 112);
    }
    for (let bit = 0; bit < 16; bit++) {
      pen.fillStyle = ((now % 65536) >> bit) & 1 ? "#fff" : "#000";
      pen.fillRect(bit * 80, 0, 80, 80);
    }
    track.requestFrame();
  }, 40);
  return new MediaStream([track, ...(await capture({audio: true})).getTracks()]);
};
"""

WATCH = """(video, seconds) => new Promise((done) => {
  const pen = new OffscreenCanvas(16, 1).getContext("2d", {willReadFrequently: true});
  const delays = [];
  function read(now, frame) {
    const shownAt = Date.now() + Math.max(0, frame.expectedDisplayTime - performance.now());
    pen.imageSmoothingEnabled = false;
    pen.drawImage(video, 0, 0, frame.width, frame.height / 9, 0, 0, 16, 1);
    const {data} = pen.getImageData(0, 0, 16, 1);
    let drawnAt = 0;
    for (let bit = 0; bit < 16; bit++) drawnAt |= (data[bit * 4] > 127) << bit;
    delays.push((shownAt - drawnAt) % 65536);
    video.requestVideoFrameCallback(read);
  }
  video.requestVideoFrameCallback(read);
  setTimeout(() => done({delays, size: [video.videoWidth, video.videoHeight]}), seconds * 1000);
})"""


@contextmanager
def room(folder):
    command = [sys.executable, "-m", "puntobanco"]
    staff = ["staff", "add", NAME, "--role", "dealer", "--password-stdin", "--data", folder]
    subprocess.run([*command, *staff], input=PASSWORD, text=True, check=True, capture_output=True)
    settings = Path(folder, "settings.toml")
    settings.write_text('[video]\nport = 0\nhosts = ["127.0.0.1"]\n')
    serve = ["serve", "--port", "0", "--data", folder, "--config", settings]
    with subprocess.Popen([*command, *serve], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def measure(browser, url, seconds):
    console = browser.new_page(viewport={"width": 1024, "height": 768})
    console.add_init_script(CAMERA)
    console.request.post(f"{url}/api/v1/sessions", data={"name": NAME, "password": PASSWORD})
    console.goto(f"{url}/dealer/dealer-5")
    console.get_by_role("button", name="Go on air").click()
    player = browser.new_page(viewport={"width": 360, "height": 640})
    player.goto(f"{url}/table/dealer-5")
    video = player.locator("[data-playing] video")
    video.wait_for()
    player.wait_for_timeout(SETTLE_SECONDS * 1000)
    seen = video.evaluate(WATCH, seconds)
    delays, (width, height) = seen["delays"], seen["size"]
    print(f"frames   {len(delays)} in {seconds} s, at {width} by {height}")
    print(f"median   {statistics.median(delays):.0f} ms")
    print(f"95%      {statistics.quantiles(delays, n=20)[-1]:.0f} ms")
    print(f"sending  {console.locator('.monitor-rate').text_content()}")


def main(seconds=20):
    if not shutil.which("mediamtx"):
        sys.exit("This needs MediaMTX: run `make video`, and put .tools/bin on the PATH.")
    chromium = os.environ.get("PUNTOBANCO_CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, room(folder) as url, sync_playwright() as driver:
        measure(driver.chromium.launch(executable_path=chromium, args=FLAGS), url, seconds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
