// The forms that stay on the GM's screen once they are sent: quick add, lines to write, and a panel's.

const LINES = "#quick-add, [data-clears]";
const PROMPTS = ".figure-panel .prompt";

const nameBox = () => document.querySelector("#quick-add [name=text]");
const forgetSuggestions = (form) => form.querySelector("#suggestions")?.replaceChildren();
const isChoosing = () => document.activeElement.matches("#suggestions button");

// What was sent stays until it is answered, as it may be refused. Typing before then replaces it.
const holdingSent = new WeakSet();
const editedSinceSent = new WeakSet();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches(`${LINES}, ${PROMPTS}`)) return;
  editedSinceSent.delete(form);
  for (const field of form.elements) holdingSent.add(field);
});

document.addEventListener("beforeinput", ({ target }) => holdingSent.delete(target) && target.select());
document.addEventListener("input", ({ target }) => target.form && editedSinceSent.add(target.form));

function settleLine(form, sent, isRefused) {
  const box = form.elements.text;
  const typedSince = holdingSent.delete(box) ? "" : box.value;
  const left = [isRefused && sent, typedSince].filter(Boolean).join(" ");
  if (box.value !== left) box.value = left;
  if (isRefused || typedSince) return;
  if (sent && form.contains(document.activeElement)) box.focus();
  forgetSuggestions(form);
}

// It is made ready for the next time, and the keys work again.
function settlePrompt(form, isRefused) {
  for (const field of form.elements) holdingSent.delete(field);
  if (isRefused || editedSinceSent.has(form)) return;
  form.reset();
  if (form.contains(document.activeElement)) document.activeElement.blur();
}

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  const isRefused = ctx.response.status >= 400;
  if (form.matches(PROMPTS)) settlePrompt(form, isRefused);
  if (!form.matches(LINES)) return;
  settleLine(form, ctx.request.body.get("text"), isRefused);
  if (!isRefused) for (const mark of form.querySelectorAll(".remember :checked")) mark.checked = false;
});

// Or a 3 typed beside the 1 that it starts with would deal 13.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(`${PROMPTS} [type=number]`)) target.select();
});

// Keys are quiet while a box has the focus.
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !target.closest(LINES)) return;
  target.form.reset();
  target.blur();
  forgetSuggestions(target.form);
});

// Suggestions come too late if their words are gone, or the GM is choosing among the last ones.
document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: box, request } = event.detail.ctx;
  if (box !== nameBox()) return;
  if (isChoosing() || !box.value.startsWith(request.body.get("text"))) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (isChoosing() && /^(\S|Backspace)$/u.test(event.key)) return nameBox().focus();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [nameBox(), ...document.querySelectorAll("#suggestions button")];
  if (!(step && stops.includes(event.target))) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});
