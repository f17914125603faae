/** Where the browser allows it. A lock ends whenever the page is hidden, so it is taken again. */
export function keepScreenAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  void request();
}
