// Ticking the rows of a bestiary's section.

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
