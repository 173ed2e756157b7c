// Selecting several figures, for one action.

const bar = document.getElementById("selection-names");
const selected = () => [...document.querySelectorAll("[data-figure]:checked")];

function sayWho() {
  const names = selected().map((box) => box.closest(".piece").dataset.name);
  bar.textContent = `${names.length} selected: ${names.join(", ")}`;
}

function clear() {
  for (const box of selected()) box.checked = false;
}

// It unfolds, so that nothing is done to figures that the GM cannot see.
function selectInCrowd(crowd, cards) {
  crowd.querySelector("details").open = true;
  for (const box of crowd.querySelectorAll("[data-figure]")) box.checked = Boolean(box.closest(cards));
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-clear-selection]")) clear();
  if (target.matches("[data-select]")) selectInCrowd(target.closest(".crowd"), target.dataset.select);
  sayWho();
});
document.getElementById("board").addEventListener("updated", sayWho);

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && !target.closest("#sheet")) clear();
});

// A selection ends with its action, whether that is given at once or through a prompt.
let sheetIsForSelection = false;

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { submitter, body, action } = ctx.request;
  const fromBar = Boolean(submitter?.closest("[data-for-selected]"));
  if (fromBar) for (const box of selected()) body.append("figures", box.dataset.figure);
  if (ctx.target.id === "sheet-body" && !ctx.fromSheet) sheetIsForSelection = fromBar;
  ctx.endsSelection = action === "give/" && (fromBar || (ctx.fromSheet && sheetIsForSelection));
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.endsSelection && ctx.response.status < 400) clear();
});
