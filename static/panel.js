// The panel of one figure: whoever was last tapped or, in a fight, is up. It is asked for apart from
// the board, since each of a GM's pages may have a different one open, and again after every change.

const board = document.getElementById("board");
const wide = matchMedia("(min-width: 1000px)"); // As in screen.css.
const unsent = new Map(); // Half-written lines, by figure and box.
let key, shownKey, wasUp, latest;

const cardOf = (figure) => document.getElementById(`k${figure}`);
const shownPanel = () => board.querySelector(".figure-panel");
const isTyping = () => [...(shownPanel()?.querySelectorAll("input:focus") ?? [])].some((it) => it.value !== it.defaultValue);

// In place on a narrow screen and among the people of a conversation. Otherwise beside the list.
function slotFor(card) {
  const beside = document.getElementById("beside");
  const inPlace = !wide.matches || card.closest(".talk #opposition");
  return inPlace ? card.querySelector(".slot") : beside;
}

const lineBoxes = () => [...(shownPanel()?.querySelectorAll("input[name=text]") ?? [])];

function putAside() {
  for (const box of lineBoxes()) unsent.set(`${shownKey} ${box.placeholder}`, box.value);
  shownPanel()?.remove();
}

function close() {
  key = latest = undefined;
  putAside();
}

async function fetchPanel() {
  const response = await fetch("open/", {
    method: "POST",
    headers: JSON.parse(document.body.getAttribute("hx-headers:inherited")),
    body: new URLSearchParams({ _command: key }),
  });
  return response.ok && response.text();
}

async function draw() {
  if (!cardOf(key)) return close();
  const mine = (latest = fetchPanel().catch(() => false));
  const text = await mine;
  if (mine !== latest || !text || !cardOf(key)) return;
  const slot = slotFor(cardOf(key));
  const isNew = shownKey !== key || shownPanel()?.parentElement !== slot;
  if (isNew) putAside();
  shownKey = key;
  await htmx.swap({ text, target: slot, sourceElement: slot, swap: "innerMorph" });
  for (const box of isNew ? lineBoxes() : []) box.value = unsent.get(`${shownKey} ${box.placeholder}`) ?? "";
  return shownPanel();
}

async function open(figure) {
  key = figure;
  const panel = await draw();
  if (!panel) return;
  panel.scrollIntoView({ block: "nearest" });
  if (!matchMedia("(pointer: fine)").matches) return;
  const field = panel.querySelector("input:not([type=hidden])");
  field?.focus({ preventScroll: true });
  field?.select();
}

function follow() {
  const up = wide.matches && board.querySelector("#beside[data-up]")?.dataset.up;
  if (up && up !== wasUp && !isTyping()) key = up;
  wasUp = up;
  if (key) draw();
}

document.getElementById("open").addEventListener("submit", (event) => {
  event.preventDefault();
  const { value } = event.submitter;
  if (value === key && shownPanel()?.closest(".slot")) close();
  else open(value);
});

// The whole head of a card opens it, as its "⋯" does for a keyboard.
board.addEventListener("click", ({ target }) => {
  if (target.matches("[data-close-panel]")) return close();
  if (target.closest("a, button, label") || !getSelection().isCollapsed) return;
  target.closest(".piece > .head")?.querySelector("[form=open]")?.click();
});

// Escape puts away one thing, and the panel is the last. This looks before the others have acted.
document.addEventListener("keydown", ({ key: pressed, target }) => {
  if (pressed !== "Escape" || !shownPanel()) return;
  if (shownPanel().contains(target)) cardOf(key).querySelector("[form=open]").focus();
  else if (document.querySelector("input:focus, #sheet[open], :popover-open, [data-figure]:checked")) return;
  close();
}, true);

// The panel may have been put away before its line was answered.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (!ctx.sourceElement.matches(".remember") || ctx.response.status >= 400) return;
  for (const [box, text] of unsent) if (text === ctx.request.body.get("text")) unsent.delete(box);
});

board.addEventListener("updated", follow);
wide.addEventListener("change", follow);
follow();
