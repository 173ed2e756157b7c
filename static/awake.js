// Keeps the screen on. Only a secure context has a wake lock, and a browser may refuse it.

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake); // A hidden page loses its lock.
document.addEventListener("click", stayAwake, { once: true }); // Safari grants none before a tap.
