// Nobody can scroll a TV, so a crowded board shrinks until all of it is on the screen.

const SMALLEST = 0.25;
const STEP = 0.05;

const root = document.documentElement;
const board = document.getElementById("board");

function overflows() {
  const floor = document.getElementById("latest").getBoundingClientRect().top;
  return board.getBoundingClientRect().bottom + scrollY > floor;
}

function fit() {
  for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
    root.style.setProperty("--fit", scale);
    if (!overflows()) return;
  }
}

new MutationObserver(fit).observe(board, { childList: true, characterData: true, subtree: true });
addEventListener("resize", fit);
fit();
