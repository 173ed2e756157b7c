// Keeps the board up to date from the page's one stream, and says whether it is live.

const SILENCE_MS = 9000; // Two heartbeats missed.
const RETRY_MS = 500;

let shown = document.getElementById("stream").dataset.shown;
let source, timer;

function show(link) {
  const root = document.documentElement.dataset;
  if (root.link === link) return;
  if (root.link || link === "offline") {
    document.getElementById("link-news").textContent = link === "live" ? "Live again" : "Offline";
  }
  root.link = link;
}

let morphOne;

htmx.registerExtension("boards", {
  init: (api) => (morphOne = api.morph),
  htmx_before_morph_node: (element, { newNode }) => !newNode.hasAttribute("data-same"),
});

// A message holds the elements that have changed. Stubs in them stand for those that have not.
// `htmx.swap` would parse each of them again, and restyle all that is in it.
function morph({ data, lastEventId }) {
  for (const changed of [...document.createRange().createContextualFragment(data).children]) {
    const target = document.getElementById(changed.id);
    const alone = new DocumentFragment();
    alone.append(changed);
    morphOne(target, alone, false);
    if (data.includes(" hx-")) htmx.process(target);
  }
  shown = lastEventId;
  document.getElementById("board").dispatchEvent(new Event("updated"));
}

function after(delay, act) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

function heard() {
  show("live");
  after(SILENCE_MS, lost);
}

function lost() {
  source?.close();
  show("offline");
  after(RETRY_MS, connect);
}

// An event source does not say why it was refused.
async function reloadIfShutOut() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response?.status === 404) location.reload();
}

// A browser has six connections to a site, so a hidden tab holds none.
function connect() {
  source?.close();
  clearTimeout(timer);
  if (document.hidden) return;
  source = new EventSource(`stream/?shown=${shown}`);
  source.addEventListener("message", morph);
  source.addEventListener("message", heard);
  source.addEventListener("heartbeat", heard);
  source.addEventListener("shut-out", () => location.reload());
  source.addEventListener("error", () => {
    if (source.readyState === EventSource.CLOSED) reloadIfShutOut();
    lost();
  });
  after(SILENCE_MS, lost);
}

// With no network, a server on this very machine can still be reached.
addEventListener("offline", lost);
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  delete document.documentElement.dataset.link;
  connect();
});

connect();
