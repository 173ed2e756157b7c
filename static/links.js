// Suggestions for a [[link]], under whichever box it is being typed in.

const list = document.getElementById("link-suggestions");
const OPEN_LINK = /\[\[([^[\]|\n]{0,200})$/;
let box, latest;

const typed = () => box.value.slice(0, box.selectionStart).match(OPEN_LINK);
const offers = () => [...list.children];
const chosen = () => list.querySelector("[aria-selected=true]");

function close() {
  list.hidden = true;
  latest = undefined;
  box?.removeAttribute("aria-activedescendant");
}

function point(offer) {
  for (const it of offers()) it.setAttribute("aria-selected", it === offer);
  box.setAttribute("aria-controls", list.id);
  box.setAttribute("aria-activedescendant", offer.id);
}

// Below the box, or above it where there is no room.
function place() {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  const fitsBelow = bottom + list.offsetHeight < visualViewport.height + visualViewport.offsetTop;
  list.style.width = `${Math.min(width, 420)}px`;
  list.style.left = `${left}px`;
  list.style.top = `${fitsBelow ? bottom : Math.max(top - list.offsetHeight, 0)}px`;
}

async function suggest(name) {
  const asking = fetch(`${list.dataset.from}?${new URLSearchParams({ q: name })}`);
  const mine = (latest = asking.then((it) => (it.ok ? it.text() : ""), () => ""));
  const html = await mine;
  if (mine !== latest) return;
  list.innerHTML = html;
  if (!offers().length) return close();
  list.hidden = false;
  point(offers()[0]);
  place();
}

function take(offer) {
  const link = typed();
  if (!link) return close();
  const closed = box.value.startsWith("]]", box.selectionStart) ? 2 : 0;
  box.setRangeText(offer.dataset.written, link.index, box.selectionStart + closed, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-links]")) return;
  box = target;
  if (typed()) suggest(typed()[1]);
  else close();
});

// It listens first, so that Enter does not send the form, nor Escape close what holds the box.
addEventListener("keydown", (event) => {
  if (list.hidden || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) point(offers().at((offers().indexOf(chosen()) + step) % offers().length));
  else if (event.key === "Enter" || event.key === "Tab") take(chosen());
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
list.addEventListener("click", ({ target }) => take(target.closest("[role=option]") ?? chosen()));
document.addEventListener("focusout", close);
addEventListener("scroll", () => list.hidden || place(), true);
