// What every page shares: showing failures, pop-up dialogs, confirming, copying, and keeping a search.

const failure = document.getElementById("failure");

// htmx swaps error responses in, which suits a form with its errors but not a page or a sentence.
document.addEventListener("htmx:before:swap", (event) => {
  const { response, text } = event.detail.ctx;
  const reason = response?.status >= 400 && reasonFor(response, text);
  if (!reason) return;
  event.preventDefault();
  failure.textContent = reason;
});

function reasonFor({ status, headers }, text) {
  if (headers.get("Content-Type")?.startsWith("text/plain") && text) return text;
  if (status < 500 && !/^\s*<!doctype/i.test(text)) return null;
  const reason = new DOMParser().parseFromString(text, "text/html").getElementById("reason");
  return reason?.textContent ?? `The server could not do that (${status}).`;
}

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.ctx && !detail.ctx.response && detail.error?.name !== "AbortError") {
    failure.textContent = "Retinue can’t be reached. Check the connection, then try again.";
  }
});

// A list that refreshes itself rests while nobody can see it.
document.addEventListener("htmx:before:request", (event) => {
  const isUnseen = () => document.hidden || !event.target.getClientRects().length;
  if (event.target.matches?.("[data-only-when-seen]") && isUnseen()) event.preventDefault();
});

// A search stays in the address, so that Back returns to its results.
document.addEventListener("htmx:after:request", ({ target, detail }) => {
  if (target.matches?.("form[role=search]")) history.replaceState(null, "", detail.ctx.request.action);
});

function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });
}

// These stand in for popovers, which iOS lacks before 17.
const dialogOf = (button) => document.getElementById(button.dataset.toggles);

onClick("[data-toggles]", (button) => {
  const dialog = dialogOf(button);
  if (dialog.open) return dialog.close();
  dialog.show();
  dialog.focus({ preventScroll: true });
  dialog.scrollTop = 0;
});

function dismissAllBut(tapped) {
  if (tapped !== failure) failure.textContent = "";
  for (const button of document.querySelectorAll("[data-toggles]")) {
    if (!button.contains(tapped) && !dialogOf(button).contains(tapped)) dialogOf(button).close();
  }
}

// iOS sends no click for a tap on plain text.
document.addEventListener("pointerup", ({ target }) => dismissAllBut(target));
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") dismissAllBut(null);
});

onClick("[data-confirm]", (button, event) => {
  if (!confirm(button.dataset.confirm)) event.preventDefault();
});

// The clipboard API is missing on plain HTTP, where execCommand still works.
onClick("[data-copy]", (button) => {
  const source = document.getElementById(button.dataset.copy);
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = label), 2000);
});
