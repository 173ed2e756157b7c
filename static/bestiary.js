// The bestiary: ticking rows, keeping a search in the address, and guarding unsaved work.

function tally({ target }) {
  const form = document.getElementById("changelist-form");
  if (!form) return;
  const boxes = [...form.querySelectorAll(".action-select")];
  const { "action-toggle": page, select_across: across } = form.elements;
  if (target === page || target === across) boxes.forEach((box) => (box.checked = target.checked));
  const ticked = boxes.filter((box) => box.checked).length;
  page.checked = ticked === boxes.length;
  if (across && !page.checked) across.checked = false;
  form.elements.ticked.value = across?.checked ? "All" : ticked;
}
document.addEventListener("change", tally);
addEventListener("pageshow", tally);

// So that Back, from a template's page, returns to the same results.
document.addEventListener("htmx:after:request", ({ target, detail }) => {
  if (target.matches?.(".finder")) history.replaceState(null, "", detail.ctx.request.action);
});

// Leaving the editor with unsaved changes asks first.
const editor = document.getElementById("template-form");
editor?.addEventListener("input", () => editor.toggleAttribute("data-unsaved", true));
editor?.addEventListener("submit", () => editor.removeAttribute("data-unsaved"));
addEventListener("beforeunload", (event) => {
  if (editor?.hasAttribute("data-unsaved")) event.preventDefault();
});
