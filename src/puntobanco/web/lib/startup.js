// This script explains a blank page: the browser is too old, or the modules did not load.
// It is a classic ES5 script with words of its own, so that it runs when nothing else does.
// A page that starts after all replaces the body's contents, and the message with them.
// As the only script that runs before the first paint, it also restores the room's colours.

(function () {
  var RETRY_MS = 10000;
  var WORDS = {
    en: {
      outdated:
        "This browser is too old for these pages. Update it, or use a device with at least " +
        "Safari 15.4 (iOS 15.4) or Chrome 100.",
      failed: "The page could not be loaded. Check your connection.",
      retry: "Try again",
    },
    el: {
      outdated:
        "Αυτό το πρόγραμμα περιήγησης είναι πολύ παλιό για αυτές τις σελίδες. Ενημερώστε το ή " +
        "χρησιμοποιήστε συσκευή με τουλάχιστον Safari 15.4 (iOS 15.4) ή Chrome 100.",
      failed: "Η σελίδα δεν φορτώθηκε. Ελέγξτε τη σύνδεσή σας.",
      retry: "Δοκιμάστε ξανά",
    },
    ar: {
      outdated:
        "هذا المتصفح قديم جدًا لهذه الصفحات. حدّثه، أو استخدم جهازًا فيه على الأقل " +
        "Safari 15.4 (iOS 15.4) أو Chrome 100.",
      failed: "تعذّر تحميل الصفحة. تحقق من اتصالك.",
      retry: "حاول مجددًا",
    },
  };

  // This method arrived in exactly Safari 15.4 and Chromium 100.
  var outdated = !(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype);
  var message = document.createElement("div");
  message.className = "startup-message";
  message.setAttribute("role", "alert");
  write("en", "ltr");
  write("el", "ltr");
  write("ar", "rtl");

  try {
    var look = JSON.parse(localStorage.getItem("puntobanco.look") || "{}");
    var colours = document.documentElement.dataset;
    // The office's pages come with their colours set.
    for (var name in look) colours[name] = colours[name] || look[name];
  } catch (_blocked) {
    // The colours then come with the room's answer.
  }

  /** @param {keyof typeof WORDS} language @param {string} direction */
  function write(language, direction) {
    var words = WORDS[language];
    var paragraph = message.appendChild(document.createElement("p"));
    paragraph.lang = language;
    paragraph.dir = direction;
    paragraph.textContent = outdated ? words.outdated : words.failed;
    if (outdated) return;
    var button = paragraph.appendChild(document.createElement("button"));
    button.className = "button";
    button.textContent = words.retry;
    button.onclick = reload;
  }

  function reload() {
    location.reload();
  }

  function show() {
    if (message.parentNode) return;
    document.body.appendChild(message);
    if (!outdated) retryLater();
  }

  /** Nobody stands by a TV to reload it. The wait varies, so that a crowd does not ask at once. */
  function retryLater() {
    setTimeout(reloadIfAnswered, RETRY_MS * (1 + Math.random()));
  }

  /** A reload that got no answer would leave the browser's own error page, which never retries. */
  function reloadIfAnswered() {
    if (!message.parentNode) return;
    var request = new XMLHttpRequest();
    request.open("HEAD", location.href);
    request.timeout = RETRY_MS;
    request.onloadend = function () {
      if (request.status === 200 && message.parentNode) reload();
      else retryLater();
    };
    request.send();
  }

  /** @param {Event} event */
  function onError(event) {
    var fromScript = event.target === window || event.target instanceof HTMLScriptElement;
    var blank = !document.querySelector("main");
    if (fromScript && document.body && (blank || outdated)) show();
  }

  // A script's failure to load does not bubble, so it is caught on its way down.
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  if (outdated) document.addEventListener("DOMContentLoaded", show);
})();
