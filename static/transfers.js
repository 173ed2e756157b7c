// Sending an archive and fetching one or a keepsake, with a progress bar. Unlike fetch, XHR reports on an upload.

let box = document.querySelector("[data-transfer]");
let progress = box.querySelector(".progress");
const failure = document.getElementById("failure");
const UNREACHABLE = "The connection was lost before it finished. Try again.";
let busy = false;

function show(words, percent) {
  const bar = progress.querySelector("progress");
  const status = progress.querySelector("[role=status]");
  progress.hidden = false;
  bar.hidden = false;
  if (percent === undefined) bar.removeAttribute("value");
  else bar.value = percent;
  if (status.textContent !== words) status.textContent = words;
}

function say(words) {
  show(words);
  progress.querySelector("progress").hidden = true;
}

function fail(reason) {
  progress.hidden = true;
  failure.textContent = reason;
}

function begin(method, url, done) {
  const request = new XMLHttpRequest();
  request.open(method, url);
  busy = true;
  box.querySelectorAll("button, input").forEach((control) => (control.disabled = true));
  failure.textContent = "";
  request.onloadend = async () => {
    busy = false;
    box.querySelectorAll("button, input").forEach((control) => (control.disabled = false));
    if (request.status === 200) done(request);
    else fail(await reasonFor(request));
  };
  return request;
}

async function reasonFor(request) {
  if (!request.status) return UNREACHABLE;
  const isPlain = request.getResponseHeader("Content-Type")?.startsWith("text/plain");
  if (isPlain) return new Blob([request.response]).text();
  return `The server could not do that (${request.status}). Reload the page, and try again.`;
}

for (const link of document.querySelectorAll("[data-download]")) {
  link.addEventListener("click", download);
}

function download(event) {
  event.preventDefault();
  if (busy) return;
  box = event.currentTarget.closest("[data-transfer]");
  progress = box.querySelector(".progress");
  const url = new URL(event.currentTarget.href);
  url.searchParams.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone); // For a keepsake's dates.
  const request = begin("GET", url, save);
  request.responseType = "blob";
  // A keepsake is sent as it is written, so its size is not known until the end.
  request.onprogress = ({ loaded, total }) =>
    total ? show("Downloading…", (100 * loaded) / total) : show(`Packing… ${(loaded / 2 ** 20).toFixed(1)} MB so far`);
  show("Packing…");
  request.send();
}

function fileName(request) {
  const [, plain, encoded] = request.getResponseHeader("Content-Disposition").match(/"(.+)"|utf-8''(.+)/);
  return plain ?? decodeURIComponent(encoded);
}

function save(request) {
  const link = document.createElement("a");
  link.download = fileName(request);
  link.href = URL.createObjectURL(request.response);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(`${link.download} is with your downloads.`);
}

if (box.matches("[data-upload]")) {
  const outcome = document.getElementById("outcome");

  box.elements.archive.addEventListener("change", ({ target }) => {
    outcome.replaceChildren();
    if (target.files.length) box.requestSubmit();
  });

  // Enter would press the form's first button, which only looks inside.
  outcome.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    box.requestSubmit(box.elements.confirmed);
  });

  box.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData(box, event.submitter);
    const verb = fields.has("confirmed") ? "Importing" : "Checking";
    const request = begin("POST", box.action, () => conclude(lastReport(request), outcome));
    request.setRequestHeader("Accept", "application/x-ndjson");
    request.upload.onprogress = ({ loaded, total }) => show("Sending…", (100 * loaded) / (total || 1));
    request.onprogress = () => {
      const { doing, percent } = request.status === 200 ? lastReport(request) : {};
      if (doing) show(`${verb}: ${doing}`, percent);
    };
    show("Sending…");
    progress.scrollIntoView({ block: "nearest" });
    request.send(fields);
  });
}

function lastReport(request) {
  return JSON.parse(request.responseText.split("\n").at(-2) ?? "{}");
}

function conclude({ go, html }, outcome) {
  if (go) return location.assign(go);
  if (!html) return fail(UNREACHABLE);
  progress.hidden = true;
  outcome.innerHTML = html;
  outcome.focus();
}

addEventListener("beforeunload", (event) => busy && event.preventDefault());
