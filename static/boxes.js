// The forms that stay on the GM's screen once they are sent: quick add, lines to write, and a panel's.

const LINES = "#quick-add, [data-clears]";
const PROMPTS = ".figure-panel .prompt";

const nameBox = () => document.querySelector("#quick-add [name=text]");
const forgetSuggestions = (form) => form.querySelector("#suggestions")?.replaceChildren();
const isChoosing = () => document.activeElement.matches("#suggestions button");

// What was sent stays until it is answered, as it may be refused. Typing before then replaces it,
// so an answer touches a form only if there has been no edit since its own request.
const holdingSent = new WeakSet();
const records = new WeakMap();

function recordOf(form) {
  if (!records.has(form)) records.set(form, { edits: 0, editsWhenSent: 0, waitingLines: [] });
  return records.get(form);
}

document.addEventListener("beforeinput", ({ target }) => holdingSent.delete(target) && target.select());

document.addEventListener("input", ({ target }) => {
  if (target.closest(PROMPTS) || (target.closest(LINES) && target.name === "text")) recordOf(target.form).edits++;
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches(`${LINES}, ${PROMPTS}`)) return;
  const record = recordOf(form);
  ctx.isRetyped = record.edits !== record.editsWhenSent;
  ctx.formEdits = record.editsWhenSent = record.edits;
  for (const field of form.elements) holdingSent.add(field);
});

// A line that is refused while the next is being written waits until the box is free.
function settleLine(form, sent, { isRefused, isEdited }) {
  const box = form.elements.text;
  const record = recordOf(form);
  record.isRefusedLineWaiting = isRefused && isEdited;
  if (record.isRefusedLineWaiting) record.waitingLines.push(sent);
  if (isRefused) return;
  for (const mark of form.querySelectorAll(".remember :checked")) mark.checked = false;
  if (isEdited) return;
  box.value = record.waitingLines.pop() ?? "";
  if (sent && form.contains(document.activeElement)) box.focus();
  forgetSuggestions(form);
}

// It is made ready for the next time, and the keys work again.
function clearPrompt(form) {
  form.reset();
  if (form.contains(document.activeElement)) document.activeElement.blur();
}

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!form.matches(`${LINES}, ${PROMPTS}`)) return;
  const isRefused = ctx.response.status >= 400;
  const isEdited = ctx.formEdits !== recordOf(form).edits;
  if (!isEdited) for (const field of form.elements) holdingSent.delete(field);
  if (form.matches(LINES)) settleLine(form, ctx.request.body.get("text"), { isRefused, isEdited });
  else if (!(isRefused || isEdited)) clearPrompt(form);
});

// The answer to a question sends the line that was questioned, and the next one waits in its turn.
document.addEventListener("submit", ({ target: form, submitter }) => {
  if (!(submitter?.name === "answer" && form.matches(LINES))) return;
  const box = form.elements.text;
  const { waitingLines, isRefusedLineWaiting } = recordOf(form);
  if (isRefusedLineWaiting) [box.value] = waitingLines.splice(-1, 1, box.value);
}, true);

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
