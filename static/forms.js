// Long forms: rows that are added and removed, and a question before unsaved work is left behind.

function addRow(rows) {
  const template = rows.querySelector(":scope > template");
  const html = template.innerHTML.replaceAll(rows.dataset.rows, rows.dataset.nextRow++);
  template.insertAdjacentHTML("beforebegin", html);
  template.previousElementSibling.querySelector("input, select, textarea").focus();
}

function removeRow(row) {
  const rows = row.closest("[data-rows]");
  row.remove();
  rows.querySelector(":scope > [data-add-row]").focus();
  rows.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-row]")) addRow(target.closest("[data-rows]"));
  if (target.matches("[data-remove-row]")) removeRow(target.closest("[data-row]"));
});

for (const form of document.querySelectorAll("form[data-unsaved]")) {
  form.addEventListener("input", () => (form.dataset.unsaved = "true"));
  form.addEventListener("submit", () => (form.dataset.unsaved = "false"));
  // A form that comes back unsaved opens at its first fault, which may be a long way down.
  form.querySelector(".errorlist:not(.nonfield)")?.scrollIntoView({ block: "center" });
}

addEventListener("beforeunload", (event) => {
  if (document.querySelector('form[data-unsaved="true"]')) event.preventDefault();
});
