// The GM's screen: keys, quick add, and selecting several figures.

const all = (selector) => [...document.querySelectorAll(selector)];
const selected = () => all("[data-figure]:checked");
const pointedAt = (selector) =>
  document.activeElement.closest(selector) ?? document.querySelector(`${selector}:hover`);

function clearSelection() {
  for (const box of selected()) box.checked = false;
}

// It unfolds, so that nothing is done to figures that the GM cannot see.
function selectInCrowd(crowd, cards) {
  crowd.querySelector("details").open = true;
  for (const box of crowd.querySelectorAll("[data-figure]")) box.checked = Boolean(box.closest(cards));
}

// Keys are quiet while it has the focus.
function leaveQuickAdd(field) {
  if (!field.closest("#quick-add")) return;
  field.form.reset();
  field.blur();
}

function tick(which) {
  const clock = pointedAt("#clocks .piece") ?? document.querySelector("#clocks .piece");
  return clock?.querySelectorAll(".corner button")[which];
}

function hurt() {
  if (selected().length) return document.querySelector("#selection [form=ask]");
  const figure = pointedAt(".piece");
  return figure?.querySelector("[data-hurt]") ?? figure?.querySelector("[form=open]");
}

const SPECIAL = { d: hurt, "-": () => tick(0), "+": () => tick(1), "=": () => tick(1) };

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
  if (event.key === "Escape") {
    leaveQuickAdd(event.target);
    if (!event.target.closest("#sheet")) clearSelection();
  }
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  const control = SPECIAL[key]?.() ?? all("[aria-keyshortcuts]").find((it) => it.ariaKeyShortcuts === key);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = all("#quick-add [name=text], #suggestions button");
  if (!(step && stops.includes(event.target))) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!ctx.request.submitter?.closest("[data-for-selected]")) return;
  for (const box of selected()) ctx.request.body.append("figures", box.dataset.figure);
});

// A second quick Undo names the same entry, as the board has not caught up yet.
let lastUndone;
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "undo") return;
  const { body } = ctx.request;
  if (body.get("entry") === lastUndone) body.set("again", "");
  lastUndone = body.get("entry");
});

// One that follows a lost answer is another try at the same Undo.
document.addEventListener("htmx:error", () => (lastUndone = undefined));

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-clear-selection]")) clearSelection();
  if (target.matches("[data-select]")) selectInCrowd(target.closest(".crowd"), target.dataset.select);
});

// The GM may have typed on, here or elsewhere, so only what was sent is cleared.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (form.id !== "quick-add" || ctx.response.status >= 400) return;
  const box = form.elements.text;
  const sent = ctx.request.body.get("text");
  if (form.contains(document.activeElement)) box.focus();
  if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  document.getElementById("suggestions").replaceChildren();
});
