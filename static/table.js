// The sheet that prompts and menus open in, and answering each tap where it was made.

const NOTICE_MS = 6000;
const CHOICE = ".choices button";
const FIELD = ".prompt :is(input:not([type=hidden]), select, textarea)";

const sheet = document.getElementById("sheet");
const body = document.getElementById("sheet-body");
const notice = document.getElementById("notice");
const sheetNotice = document.getElementById("sheet-notice");
let opener;
let edits = 0;

const isCommand = (ctx) => ctx.request.action === "give/";

// A shortcut's own command lags behind the typing, and could miss "Keep it from the players".
function otherAnswers(shortcut) {
  const own = shortcut?.closest(".choices")?.dataset.answers;
  if (!own) return [];
  const answers = [...new FormData(body.querySelector(".prompt"))];
  return answers.filter(([name]) => !name.startsWith("_") && !own.split(" ").includes(name));
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { submitter } = ctx.request;
  ctx.pressed = submitter ?? ctx.sourceElement;
  ctx.fromSheet = sheet.contains(ctx.pressed);
  if (ctx.target === body && !ctx.fromSheet) opener = ctx.pressed;
  if (!isCommand(ctx)) return;
  ctx.toldInPlace = submitter?.closest(".panel")?.querySelector(".telling");
  for (const answer of otherAnswers(submitter)) ctx.request.body.append(...answer);
  if (ctx.fromSheet) ctx.target = sheetNotice;
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.submitter?.classList.add("heard");
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const succeeded = ctx.response.status < 400;
  if (ctx.target === body && !succeeded) ctx.target = ctx.fromSheet ? sheetNotice : notice;
  if (!(isCommand(ctx) && ctx.fromSheet)) return;
  // A late answer must not close, or be lost in, a sheet that has moved on.
  const movedOn = !sheet.contains(ctx.pressed);
  if (movedOn) ctx.target = notice;
  if (movedOn || !succeeded) return;
  // Real dice count once. Left in the tray, they would stand in for every later roll.
  for (const dice of ctx.sourceElement.querySelectorAll("[name=dice]")) dice.value = "";
  edits++;
  if (ctx.sourceElement.matches("[data-stays-open]")) return;
  ctx.target = notice;
  sheet.close();
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  ctx.request.submitter?.classList.remove("heard");
  if (ctx.status !== "swapped") return;
  if (ctx.target === body && !ctx.swap.startsWith("innerMorph") && ctx.swap !== "none") openSheet();
  if (ctx.toldInPlace?.getBoundingClientRect().top > 60) notice.querySelector(".outcome")?.remove();
});

new MutationObserver(() => {
  const passing = notice.querySelector(".passing");
  if (passing) setTimeout(() => passing.remove(), NOTICE_MS);
}).observe(notice, { childList: true });

// A live prompt is drawn again as it is filled in. An answer to older typing would undo the newer.
body.addEventListener("input", () => edits++);

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches("[data-live]")) ctx.edits = edits;
});

document.addEventListener("htmx:before:swap", (event) => {
  const { ctx } = event.detail;
  if ("edits" in ctx && !(ctx.edits === edits && ctx.sourceElement.isConnected)) event.preventDefault();
});

// A morph changes what a list or a box defaults to, and not what it shows.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!("edits" in ctx) || ctx.response.status >= 400) return;
  for (const option of body.querySelectorAll("select option")) option.selected = option.defaultSelected;
  for (const box of body.querySelectorAll("[type=checkbox]")) box.checked = box.defaultChecked;
});

function openSheet() {
  sheetNotice.replaceChildren();
  notice.replaceChildren();
  sheet.show();
  sheet.dispatchEvent(new Event("opened"));
  const typing = matchMedia("(pointer: fine)").matches;
  const first = body.querySelector(typing ? `${CHOICE}, ${FIELD}` : CHOICE);
  first?.focus({ preventScroll: true });
  if (first?.matches("input")) first.select();
  body.scrollTop = 0;
}

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  body.replaceChildren();
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
});

document.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing) sheet.close();
});

document.addEventListener("click", ({ target }) => {
  target.closest("[data-dismiss]")?.closest(".toast").remove();
});

// A morph would shut what the user has opened, and overwrite what they have typed since.
htmx.registerExtension("keep-what-the-user-did", {
  htmx_before_morph_attr: (element, { attrName }) =>
    !(attrName === "open" || (attrName === "value" && element.matches("input:focus"))),
});
