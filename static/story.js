// A table that is played as a story: its one box, and keeping the newest line in view.
// The story comes and goes with the campaign's settings, so its parts are looked up as needed.

const NEAR_THE_END_PX = 60;

const view = document.documentElement.dataset;
const byId = (id) => document.getElementById(id);
const isQuestion = () => /[?？؟]\s*$/.test(byId("line").value);
let isReadingBack = false;

// A long turn is read from its top, so the end of the story may be out of sight.
// The question of what to open to players comes before all else.
function end() {
  const tale = byId("tale");
  const top = (byId("kopening") ?? byId("log").lastElementChild)?.offsetTop ?? Infinity;
  return Math.min(top, tale.scrollHeight - tale.clientHeight);
}

function follow() {
  if (byId("tale") && !isReadingBack) byId("tale").scrollTop = end();
}

function show(what) {
  view.showing = what;
  isReadingBack = false;
  byId("notice").querySelector(".passing")?.remove();
  scrollTo(0, 0);
  follow();
}

// A narrow screen goes where the result of a command is: a fight is run from the table.
function viewFor(command) {
  if (command.includes('"set_fight"')) return command.includes('"on":false') ? "story" : "table";
  return command.includes('"worlds_turn"') ? "story" : null;
}

const markQuestion = () => (view.line = isQuestion() ? "question" : "");

document.addEventListener("click", ({ target }) => {
  if (target.closest("#flip")) show(view.showing === "table" ? "story" : "table");
});

document.addEventListener("input", ({ target }) => target.id === "line" && markQuestion());

// On the window, so that a list of links has had the key first.
addEventListener("keydown", (event) => {
  if (event.target.id !== "line" || event.defaultPrevented || event.isComposing) return;
  if (event.key === "Escape") event.target.blur();
  if (event.key === "Enter") byId("asking").querySelector(isQuestion() ? ".ask button" : ".write button").click();
});

// The box keeps the focus, or a phone's keyboard would close and move the button from under the thumb.
document.addEventListener("mousedown", (event) => {
  if (document.activeElement === byId("line") && event.target.closest("#asking [form=give]")) event.preventDefault();
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { submitter, body, action } = ctx.request;
  if (!byId("story") || !["give/", "undo/", "redo/"].includes(action)) return;
  isReadingBack = false;
  document.querySelector("body > .notice.success")?.remove(); // The story needs its room.
  if (submitter?.matches("#asking button")) body.set("text", (ctx.line = byId("line").value));
  const wanted = viewFor(submitter?.value ?? "");
  if (wanted && wanted !== (view.showing ?? "story")) show(wanted);
});

// The player may have typed on, so only what was sent is cleared.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const box = byId("line");
  if (!ctx.line || ctx.response.status >= 400 || !box?.value.startsWith(ctx.line)) return;
  box.value = box.value.slice(ctx.line.length);
  markQuestion();
});

document.addEventListener("scroll", ({ target }) => {
  if (target.id === "tale") isReadingBack = target.scrollTop < end() - NEAR_THE_END_PX;
}, true);

// At once, or the scroll that a new line causes would be taken for reading back.
new MutationObserver(follow).observe(byId("board"), { childList: true, subtree: true });
addEventListener("resize", follow);
byId("story-files").querySelector("link").addEventListener("load", follow);
follow();
