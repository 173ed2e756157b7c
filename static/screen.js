// The GM's screen: its keys and its menu. boxes.js has what is typed in.

const all = (selector) => [...document.querySelectorAll(selector)];
const pointedAt = (selector) =>
  document.activeElement.closest(selector) ?? document.querySelector(`${selector}:hover`);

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
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea, #suggestions button");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  const control = SPECIAL[key]?.() ?? all("[aria-keyshortcuts]").find((it) => it.ariaKeyShortcuts === key);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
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
