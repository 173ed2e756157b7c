// The rows of a form's list, which the user adds and removes.

function addRow(rows) {
  const template = rows.querySelector(":scope > template");
  const html = template.innerHTML.replaceAll(rows.dataset.rows, rows.dataset.nextRow++);
  template.insertAdjacentHTML("beforebegin", html);
  return template.previousElementSibling;
}

function removeRow(row) {
  const rows = row.closest("[data-rows]");
  row.remove();
  rows.querySelector(":scope > [data-add-row]").focus();
  rows.dispatchEvent(new Event("input", { bubbles: true }));
}

function raiseRow(row, button) {
  row.previousElementSibling?.before(row);
  button.focus();
  row.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-row]")) addRow(target.closest("[data-rows]")).querySelector("input, select, textarea").focus();
  if (target.matches("[data-raise-row]")) raiseRow(target.closest("[data-row]"), target);
  if (target.matches("[data-remove-row]")) removeRow(target.closest("[data-row]"));
});

// A draft asks for the rows that it had.
document.addEventListener("add-row", ({ target }) => addRow(target));
