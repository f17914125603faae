// The monitor shows what is on air, from any device, and the switches for this device's camera.

import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { readInBackground } from "../../lib/net/api.js";
import { poll } from "../../lib/net/poll.js";
import { Camera } from "../../video/camera.js";
import { videoScreen } from "../../video/screen.js";

const INSTALL = "make video\nconda install -c conda-forge mediamtx";
const ASK_EVERY_MS = 3000;
/** Key frames make any stream's rate swing about this much. */
const RATE_MARGIN = 1.5;

/** @param {import("../page.js").Console} context @param {() => void} onChange */
export function monitorView({ model, openSheet }, onChange) {
  /** @type {Schemas["VideoView"]} */
  let server = { status: "starting", kbps: 0, fault: null };
  let resumed = false;
  const camera = new Camera(model.table.id, () => offered(), update);
  const screen = videoScreen(model.table.id, show);
  const preview = el("video", { autoplay: true, playsinline: true, "aria-hidden": true });
  preview.muted = true;
  const badge = el("span", { class: "on-air", role: "status" });
  const rate = el("span", { class: "monitor-rate" });
  const advice = el("p", { class: "monitor-advice" });
  const power = el("button", {
    onclick: () => (camera.state === "off" ? camera.start() : camera.stop()),
  });
  const microphone = el("button", {
    class: "button",
    onclick: () => camera.setMicrophone(!camera.microphone?.enabled),
  });
  const obs = el("button", { class: "button", onclick: () => openSheet("obs") }, "OBS");
  const devices = el("select", { "aria-label": t("dealer.camera") });
  devices.addEventListener("change", () => camera.start(devices.value));
  const controls = el("div", { class: "row" }, power, microphone, obs, devices);
  const frame = el("div", { class: "monitor-frame" }, screen.element, preview, badge, rate, advice);
  const element = el(
    "section",
    { class: "monitor", "aria-label": t("video") },
    frame,
    controls,
  );

  const showAdvice = whenChanged((/** @type {string} */ words, /** @type {string} */ code) =>
    fill(advice, words, code && el("code", { dir: "ltr" }, code)),
  );
  const showDevices = whenChanged(
    (/** @type {MediaDeviceInfo[]} */ all, /** @type {string | undefined} */ used) =>
      fill(
        devices,
        all.map(({ deviceId, label }) =>
          el("option", { value: deviceId, selected: deviceId === used }, label),
        ),
      ),
  );

  const offered = () => ["ready", "starting"].includes(server.status);

  /** Returns the element that has a live picture, from this camera or any other. */
  function picture() {
    if (camera.state === "off") return screen.playing ? screen.element : null;
    return preview.videoWidth && !preview.paused ? preview : null;
  }

  /** Returns advice for the dealer, and any text to type. @returns {[string, string]} */
  function advise() {
    if (camera.fault) return [t(`dealer.camera.${camera.fault}`), ""];
    if (camera.state === "local") return ["", ""];
    if (server.status === "missing") return [t("dealer.video.missing"), INSTALL];
    if (server.status !== "ready") return [t(`dealer.video.${server.status}`), ""];
    if (server.fault) return [t(`dealer.video.${server.fault.kind}`, server.fault), ""];
    if (screen.kbps > RATE_MARGIN * server.kbps)
      return [t("dealer.video.too_fast", { kbps: server.kbps }), ""];
    if (screen.playing || camera.state !== "off") return ["", ""];
    if (camera.possible) return [t("dealer.video.idle"), ""];
    const local = new URL(location.pathname, location.origin);
    local.hostname = "localhost";
    return [t("dealer.video.insecure"), local.href];
  }

  function show() {
    const own = camera.state !== "off";
    const state = own ? camera.state : screen.playing ? "live" : "off";
    set(element, { "data-state": state });
    write(badge, t(`dealer.air.${state === "local" ? "off" : state}`));
    write(
      rate,
      state === "live" ? t("dealer.kbps", { kbps: own ? camera.kbps : screen.kbps }) : "",
    );
    if (preview.srcObject !== camera.stream) preview.srcObject = camera.stream;
    // A browser does not autoplay what is out of sight, and the reader needs the picture even then.
    if (camera.stream && preview.paused) preview.play().catch(() => {});
    preview.hidden = !own;
    obs.hidden = !offered();
    set(power, { class: state === "off" ? "button primary" : "button", hidden: !camera.possible });
    const air = own ? "stop" : screen.playing ? "replace" : "start";
    const local = own ? state === "local" : !offered();
    write(power, t(local ? `reader.camera_${own ? "off" : "on"}` : `dealer.air.${air}`));
    microphone.hidden = !camera.microphone;
    write(
      microphone,
      t(camera.microphone?.enabled ? "dealer.microphone.mute" : "dealer.microphone.unmute"),
    );
    devices.hidden = !own || camera.devices.length < 2;
    showDevices(camera.devices, camera.stream?.getVideoTracks()[0].getSettings().deviceId);
    showAdvice(...advise());
    onChange();
  }

  function update() {
    screen.watch(server.status === "ready" && camera.state === "off");
    show();
  }

  /** No socket message reports a publisher that was refused, so the console polls. */
  async function ask() {
    server = await readInBackground(`video?table=${model.table.id}`);
    update();
    if (!resumed) void camera.resume();
    resumed = true;
  }

  set(preview, { onresize: show, onpause: show });
  poll(ask, ASK_EVERY_MS);
  return { element, frame, camera, picture, show };
}
