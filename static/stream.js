// Keeps the page's one stream alive, and says whether it is.
// The SSE extension reconnects a stream that ends. This covers one that never opened or fell silent.

const SILENCE_MS = 9000; // Two heartbeats missed.
const RETRY_MS = 1000;

const holder = document.getElementById("stream");
const blank = holder.firstElementChild.cloneNode();
blank.removeAttribute("hx-headers"); // They name the board that came with the page.
let timer;

function show(link) {
  const root = document.documentElement.dataset;
  if (root.link !== link && (root.link || link === "offline")) {
    document.getElementById("link-news").textContent = link === "live" ? "Live again" : "Offline";
  }
  root.link = link;
}

function reopenIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (document.hidden) return;
    show("offline");
    reopen();
  }, delay);
}

function letGo() {
  const old = holder.firstElementChild;
  htmx.trigger(old, "htmx:abort", {}, false);
  old._htmx?.sse?.abortController?.abort();
  old._htmx?.sse?.reader?.cancel().catch(() => {});
  old.replaceWith(blank.cloneNode());
}

function reopen() {
  letGo();
  htmx.process(holder);
  reopenIn(SILENCE_MS);
}

function failed(status) {
  if (status === 404) location.reload();
  show("offline");
}

function on(name, act) {
  holder.addEventListener(name, (event) => {
    event.stopPropagation();
    act(event.detail);
  });
}

on("htmx:after:sse:message", () => {
  show("live");
  // The extension lets go as a tab is hidden, but not in one that opened or reconnected unseen.
  if (document.hidden) return letGo();
  reopenIn(SILENCE_MS);
});
on("htmx:sse:error", ({ status }) => failed(status));
on("shut-out", () => location.reload());
for (const neverOpened of ["htmx:error", "htmx:response:error"]) {
  on(neverOpened, ({ ctx }) => {
    failed(ctx?.response?.status);
    reopenIn(RETRY_MS);
  });
}

// With no network, a server on this very machine can still be reached.
addEventListener("offline", () => {
  show("offline");
  reopen();
});
addEventListener("online", reopen);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  delete document.documentElement.dataset.link;
  reopen();
});

reopenIn(SILENCE_MS);
