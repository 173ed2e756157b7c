// The GM's screen: keys, the menu, and the boxes that stay on it.

const all = (selector) => [...document.querySelectorAll(selector)];
const pointedAt = (selector) =>
  document.activeElement.closest(selector) ?? document.querySelector(`${selector}:hover`);

// Keys are quiet while it has the focus.
function leaveBox(field) {
  if (!field.closest("#quick-add, [data-clears]")) return;
  field.form.reset();
  field.blur();
}

function tick(which) {
  const clock = pointedAt("#clocks .piece") ?? document.querySelector("#clocks .piece");
  return clock?.querySelectorAll(".corner button")[which];
}

function hurt() {
  if (all("[data-figure]:checked").length) return document.querySelector("#selection [form=ask]");
  const figure = pointedAt(".piece");
  return figure?.querySelector("[data-hurt]") ?? figure?.querySelector("[form=open]");
}

const SPECIAL = { d: hurt, "-": () => tick(0), "+": () => tick(1), "=": () => tick(1) };

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
  if (event.key === "Escape") leaveBox(event.target);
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

document.getElementById("pages").addEventListener("click", ({ target, currentTarget }) => {
  if (target.closest("[form], [hx-get]")) currentTarget.hidePopover();
});

// The GM may have typed on, here or elsewhere, so only what was sent is cleared.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches("#quick-add, [data-clears]") || ctx.response.status >= 400) return;
  const box = form.elements.text;
  const sent = ctx.request.body.get("text");
  if (sent && form.contains(document.activeElement)) box.focus();
  if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  for (const mark of form.querySelectorAll(".remember :checked")) mark.checked = false;
  form.querySelector("#suggestions")?.replaceChildren();
});

// Suggestions may arrive after their words were sent, or given up.
document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: box, request } = event.detail.ctx;
  if (!box.matches("#quick-add [name=text]")) return;
  if (!box.value.startsWith(request.body.get("text"))) event.preventDefault();
});

const editedSinceSent = new WeakSet();
document.addEventListener("input", ({ target }) => target.form && editedSinceSent.add(target.form));
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => editedSinceSent.delete(ctx.sourceElement));

// A panel stays open, so its form is made ready for the next time, and the keys work again.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches(".figure-panel .prompt") || ctx.response.status >= 400) return;
  if (editedSinceSent.has(form)) return;
  form.reset();
  if (form.contains(document.activeElement)) document.activeElement.blur();
});

// The server may ask a question of what a form says. Its answer sends that form again.
let questioned;
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.text?.includes("data-answer=")) questioned = ctx.sourceElement;
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-answer]")) return;
  const answer = Object.assign(document.createElement("button"), { name: "answer", value: target.dataset.answer, hidden: true, textContent: target.textContent });
  target.closest(".toast").remove();
  questioned.append(answer);
  questioned.requestSubmit(answer);
  questioned.addEventListener("htmx:finally:request", () => answer.remove(), { once: true });
});

// Someone who has just been rolled joins the end of the list, which may be out of sight.
const justRolled = () => all("#opposition [aria-label^=Reroll]").map((it) => it.closest(".piece"));
let rolled = justRolled();
document.getElementById("board").addEventListener("updated", () => {
  justRolled().find((card) => !rolled.includes(card))?.scrollIntoView({ block: "nearest" });
  rolled = justRolled();
});
