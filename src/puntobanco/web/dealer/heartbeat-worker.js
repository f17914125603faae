// A hidden tab's own timers may slow to one a minute, but a worker's do not.

setInterval(() => postMessage("tick"), 15_000);
