// Prose that the GM typed in the sheet and did not save comes back with its form, even after a reload.

const sheet = document.getElementById("sheet");
const restored = document.getElementById("draft-restored");

const fields = (form) => [...form.querySelectorAll("textarea, [type=checkbox]")];
const isEdited = (field) => field.value !== field.defaultValue;
const isUnsaved = (form) => fields(form).some(isEdited);
const nameOf = ({ elements }) => `draft ${elements._scene.value} ${elements._command.value}`;
const prompts = () => [...sheet.querySelectorAll(".prompt")];

// Switches go with the text, or a secret line would come back as a public one.
sheet.addEventListener("input", ({ target: { form } }) => {
  if (!form?.matches(".prompt")) return;
  const draft = fields(form).map((it) => (isEdited(it) ? { value: it.value } : { checked: it.checked }));
  if (isUnsaved(form)) sessionStorage.setItem(nameOf(form), JSON.stringify(draft));
  else sessionStorage.removeItem(nameOf(form));
});

sheet.addEventListener("opened", () => {
  for (const form of prompts()) {
    const draft = JSON.parse(sessionStorage.getItem(nameOf(form)));
    if (!draft) continue;
    fields(form).forEach((field, at) => Object.assign(field, draft[at]));
    if (isUnsaved(form)) form.prepend(restored.content.cloneNode(true));
  }
});

sheet.addEventListener("reset", ({ target: form }) => {
  sessionStorage.removeItem(nameOf(form));
  form.querySelector(".draft").hidden = true;
});

// By now the sheet may have closed, or be showing something else.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (form.matches(".prompt") && ctx.response.status < 400) sessionStorage.removeItem(nameOf(form));
});

// Starting or ending a scene leaves the page, and the form that a draft belongs to.
addEventListener("beforeunload", (event) => {
  if (prompts().some(isUnsaved)) event.preventDefault();
});
