// Commands are sent in order, and each is kept with its key until the server has answered it, even
// across a reload. The server counts a key once, so sending it again is always safe.

const ANSWER_MS = 4000;
const RESEND_MS = 700;
const STORE = `outbox ${location.pathname}`;
const NO_ANSWER = [429, 502, 504];

const waiting = document.getElementById("unsent");
const outbox = new Set();
let queue = Promise.resolve();

// crypto.randomUUID is missing on plain HTTP.
const requestKey = () => crypto.getRandomValues(new Uint32Array(4)).join("x");

function store() {
  sessionStorage.setItem(STORE, JSON.stringify([...outbox]));
  waiting.querySelector("b").textContent = [...outbox].map((it) => it.label).join(", ");
}

async function post({ fields, key }) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), ANSWER_MS);
  try {
    const response = await fetch("give/", {
      method: "POST",
      headers: JSON.parse(document.body.getAttribute("hx-headers:inherited")),
      body: new URLSearchParams(`${fields}&_request=${key}`),
      signal: giveUp.signal,
    });
    return NO_ANSWER.includes(response.status) ? null : new Response(await response.text(), response);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// "The database is busy" settles a first try, but says nothing of one whose answer was lost.
async function deliver(command) {
  for (let isFirst = true; ; isFirst = false) {
    const response = await post(command);
    if (response && (isFirst || response.status !== 503)) {
      outbox.delete(command);
      store();
      if (!outbox.size) waiting.hidden = true;
      return response;
    }
    waiting.hidden = false;
    await new Promise((resume) => setTimeout(resume, RESEND_MS));
  }
}

function send(command) {
  outbox.add(command);
  store();
  const answer = (queue = queue.then(() => deliver(command)));
  return () => answer;
}

// On the window, so that every other listener has added its fields by now.
addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.request.action !== "give/" || ctx.fetch) return;
  const button = ctx.request.submitter;
  const fields = new URLSearchParams(ctx.request.body).toString();
  const isWaiting = [...outbox].some((it) => it.fields === fields);
  if (isWaiting && !(ctx.isRetyped || button?.matches("[data-repeats]"))) return event.preventDefault();
  const label = button?.getAttribute("aria-label") ?? button?.firstChild.textContent.trim();
  ctx.fetch = send({ fields, label, key: requestKey() });
});

for (const command of JSON.parse(sessionStorage.getItem(STORE)) ?? []) {
  htmx.ajax("POST", "give/", { source: "#give", fetch: send(command) });
}
