import { el } from "../dom.js";

/**
 * Twenty seconds of black and silence, made with:
 *   ffmpeg -f lavfi -i color=black:s=32x32:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 20 \
 *     -c:v libx264 -profile:v baseline -bsf:v filter_units=remove_types=6 -c:a aac \
 *     -fflags +bitexact -movflags +faststart blank.mp4
 */
const BLANK_VIDEO = "/static/art/blank.mp4";
const REWIND_AT_SECONDS = 15;

/** @typedef {{wakeLock?: WakeLock, audioSession?: {type: string}}} Device */

export function keepScreenAwake() {
  // eslint-disable-next-line no-restricted-properties -- Each is used only where it exists.
  const { wakeLock, audioSession } = /** @type {Device} */ (navigator);
  if (wakeLock) holdWakeLock(wakeLock);
  else playBlankVideo(audioSession);
}

/**
 * A lock ends whenever the page is hidden, so it is taken again.
 * @param {WakeLock} wakeLock
 */
function holdWakeLock(wakeLock) {
  const request = () => document.hidden || wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  void request();
}

/**
 * Plain HTTP has no wake lock, but a browser keeps the screen on for a video that is playing.
 * Chromium accepts a muted one that fills a fifth of the window. Safari accepts only one that is
 * not muted and does not loop. That would stop the user's music, so the video is unmuted only
 * where there is an audio session, which can be told to mix with other sound.
 * @param {Device["audioSession"]} audioSession
 */
function playBlankVideo(audioSession) {
  const video = el("video", {
    class: "keep-awake",
    src: BLANK_VIDEO,
    playsinline: true,
    disablepictureinpicture: true,
    disableremoteplayback: true,
    "aria-hidden": true,
  });
  video.muted = true;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
  });
  document.body.append(video);

  /** @param {boolean} tapped only a tap may start a video that is not muted */
  function update(tapped) {
    // An iPhone plays one video with sound at a time, and the dealer's keeps the screen on too.
    const videos = [...document.querySelectorAll("video")];
    const dealerHeard = videos.some((other) => other !== video && other.srcObject && !other.muted);
    const wanted = video.isConnected && !document.hidden && !dealerHeard;
    if (audioSession) audioSession.type = wanted ? "ambient" : "auto";
    if (!wanted) return video.pause();
    if (audioSession && tapped) video.muted = false;
    video.play().catch(() => {
      // The browser wants a tap first, and the next one tries again.
    });
  }

  for (const name of ["click", "keydown"]) addEventListener(name, () => update(true));
  document.addEventListener("visibilitychange", () => update(false));
  update(false);
}
