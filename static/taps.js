// One intent counts once. This drops the second half of a double tap, wherever it lands, and a tap
// on a button that someone else's move has only just changed.

const DOUBLE_TAP_MS = 500;
const REACTION_MS = 300; // A tap this soon after an answer was made without seeing it.
const JUST_CHANGED_MS = 1000;
const FINGER_PX = 24;

const changedAt = new WeakMap();
let last = { until: 0 };

const isSettling = () => performance.now() < last.until;

function isEcho({ button, point }) {
  if (!isSettling() || (button === last.button && button?.matches("[data-repeats]"))) return false;
  if (!(point && last.point)) return button === last.button;
  return Math.hypot(point.x - last.point.x, point.y - last.point.y) < FINGER_PX;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  const button = event.target.closest("button, .button");
  const point = event.detail ? { x: event.clientX, y: event.clientY } : null; // A key has none.
  const tap = { button, point };
  if (isEcho(tap)) return drop(event);
  last = { ...tap, until: button ? performance.now() + DOUBLE_TAP_MS : 0 };
  if (performance.now() - changedAt.get(button) < JUST_CHANGED_MS) {
    drop(event);
    const warning = document.getElementById("just-changed").content.cloneNode(true);
    document.getElementById("notice").replaceChildren(warning);
  }
}

addEventListener("click", onClick, true);
addEventListener("input", () => (last = { until: 0 })); // Whoever types means something new.

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if ((ctx.request.submitter ?? ctx.sourceElement) !== last.button) return;
  ctx.tap = { of: last, until: last.until };
  last.until = Infinity;
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.tap) ctx.tap.of.until = Math.max(ctx.tap.until, performance.now() + REACTION_MS);
});

new MutationObserver((changes) => {
  if (isSettling()) return; // The move was this page's own.
  for (const { target } of changes) {
    if (target.matches("button[form=give]")) changedAt.set(target, performance.now());
  }
}).observe(document.getElementById("board"), { attributeFilter: ["value"], subtree: true });
