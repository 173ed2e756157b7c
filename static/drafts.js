// What was typed in a long form, or in a prompt for prose, and not saved comes back with that form.
// A draft holds the edits and the form's `seen`, so saving it meets later changes as an old tab would.

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const PARTS = "[data-rows], input:not([type=hidden], [type=file], [type=password]), select, textarea";

const banner = document.getElementById("draft-restored");
const drafts = new WeakMap();

const isTick = (part) => part.matches("[type=checkbox], [type=radio]");
const isList = (part) => part.matches("[data-rows]");
const nameOf = (part) => (isList(part) ? part.id : isTick(part) ? `${part.name} ${part.value}` : part.name);
const rowsOf = (list) => [...list.querySelectorAll(":scope > [data-row]")];
const partsOf = (scope) =>
  [...scope.querySelectorAll(PARTS)].filter((part) => part.parentElement.closest("[data-row], form") === scope);

function read(part) {
  if (isList(part)) return rowsOf(part).map((row) => partsOf(row).map(read));
  return isTick(part) ? part.checked : part.value;
}

function write(part, value) {
  if (value === undefined) return;
  if (!isList(part)) return void (part[isTick(part) ? "checked" : "value"] = value);
  for (const row of rowsOf(part)) row.remove();
  for (const cells of value) {
    part.dispatchEvent(new Event("add-row", { bubbles: true }));
    partsOf(rowsOf(part).at(-1)).forEach((cell, at) => write(cell, cells[at]));
  }
}

const valuesOf = (form) => Object.fromEntries(partsOf(form).map((part) => [nameOf(part), read(part)]));

function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("draft "));
  return keys.map((key) => ({ key, ...JSON.parse(localStorage.getItem(key)) })).sort((a, b) => b.at - a.at);
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("x");

// Each change replaces the record with one of a new id. So two tabs share a record while they show
// the same, and keep one each once they differ.
class Draft {
  id = newId();

  constructor(form, subject) {
    const untouched = form.cloneNode(true);
    untouched.reset();
    this.form = form;
    this.name = `${banner.dataset.owner} ${location.pathname} ${subject}`;
    this.cameBack = form.dataset.unsaved === "true";
    this.isUnsent = this.cameBack;
    this.opened = { values: this.cameBack ? {} : valuesOf(untouched), seen: form.elements.seen?.value };
    drafts.set(form, this);
    this.resume();
  }

  get edits() {
    const isEdited = ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.opened.values[name]);
    return Object.entries(valuesOf(this.form)).filter(isEdited);
  }

  // A form that the server sent back already holds what its draft does.
  resume() {
    const { key, ...last } = stored().find(({ name }) => name === this.name) ?? {};
    if (!key) return;
    this.id = key.replace("draft ", "");
    if (this.cameBack) return;
    this.show(last);
    if (!this.edits.length) return this.show(this.opened);
    const notice = banner.content.cloneNode(true);
    notice.querySelector("[data-outdated]").hidden = last.seen === this.opened.seen;
    const title = this.form.querySelector(".asked > h2");
    if (title) title.after(notice);
    else this.form.prepend(notice);
  }

  show({ values, seen }) {
    for (const part of partsOf(this.form)) write(part, values[nameOf(part)]);
    if (seen) this.form.elements.seen.value = seen;
    partsOf(this.form)[0].dispatchEvent(new Event("input", { bubbles: true }));
  }

  keep() {
    const { name, edits, form } = this;
    if (!edits.length) return this.forget();
    const record = { name, at: Date.now(), values: Object.fromEntries(edits), seen: form.elements.seen?.value };
    const last = JSON.parse(localStorage.getItem(`draft ${this.id}`));
    if (JSON.stringify({ ...last, at: record.at }) === JSON.stringify(record)) return;
    this.forget();
    this.id = newId();
    localStorage.setItem(`draft ${this.id}`, JSON.stringify(record));
  }

  forget() {
    localStorage.removeItem(`draft ${this.id}`);
  }
}

document.addEventListener("input", ({ target }) => {
  const draft = drafts.get(target.closest("form"));
  if (!draft) return;
  draft.isUnsent = true;
  draft.keep();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discard]")) return;
  const draft = drafts.get(target.form);
  target.closest(".draft").remove();
  draft.show(draft.opened);
  partsOf(draft.form)[0].focus();
});

addEventListener("beforeunload", (event) => {
  const open = [...document.forms].map((form) => drafts.get(form));
  if (open.some((draft) => draft?.isUnsent && draft.edits.length)) event.preventDefault();
});

// Long forms

document.addEventListener("submit", ({ target: form }) => {
  if (form.matches("[data-unsaved]")) drafts.get(form).isUnsent = false;
});

document.addEventListener("formdata", ({ target: form, formData }) => {
  if (form.matches("[data-unsaved]")) formData.set("_draft", drafts.get(form).id);
});

const saved = document.cookie.match(/retinue_saved=(\w+)/)?.[1];
if (saved) document.cookie = "retinue_saved=; path=/; max-age=0";
for (const { key, at } of stored()) {
  if (key === `draft ${saved}` || Date.now() - at > KEPT_MS) localStorage.removeItem(key);
}

// By then htmx is listening, and redraws the preview for what is restored.
addEventListener("DOMContentLoaded", () => {
  for (const form of document.querySelectorAll("form[data-unsaved]")) {
    new Draft(form, location.search);
    // A form that comes back unsaved opens at its first fault, which may be a long way down.
    form.querySelector(".errorlist:not(.nonfield)")?.scrollIntoView({ block: "center" });
  }
});

// Prompts at the table

function draftPrompts() {
  for (const form of document.querySelectorAll("#sheet .prompt")) {
    const { _scene, _command } = form.elements;
    if (form.querySelector("textarea, [name=seen]") && !drafts.has(form)) new Draft(form, `${_scene.value} ${_command.value}`);
  }
}

document.getElementById("sheet")?.addEventListener("opened", draftPrompts);
draftPrompts();

// By now the sheet may have closed, or be showing something else.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const draft = ctx.sourceElement.matches(".prompt") && drafts.get(ctx.sourceElement);
  if (!draft) return;
  if (ctx.response.status < 400) return draft.forget();
  const clash = new DOMParser().parseFromString(ctx.text, "text/html").querySelector("[data-seen]");
  const { elements } = draft.form;
  if (!clash || clash.dataset.seen === elements.seen.value) return;
  for (const theirs of clash.querySelectorAll("data")) elements[theirs.value].value += theirs.textContent;
  elements.seen.value = clash.dataset.seen;
  draft.keep();
});
