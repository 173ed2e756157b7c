// Files dropped anywhere on a page that imports them go straight to their preview.
// The form's `data-drop` is the most that it takes, in MB. One with `data-previews` shows its own.

const MB = 1024 * 1024;
// The server refuses more than these before any page can say why, and the paste would be lost.
const MOST = { files: 100, bytes: 24 * MB, text: 2 * MB };

const form = document.querySelector("form[data-drop]");
const { text, uploads } = form.elements;

function check() {
  const files = [...uploads.files];
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  uploads.setCustomValidity(
    files.length > MOST.files ? `That is over ${MOST.files} files. Bring them in lots.`
    : bytes > MOST.bytes ? `That is over ${form.dataset.drop} MB. Bring them in lots.`
    : "",
  );
  const isLong = new Blob([text.value]).size > MOST.text;
  text.setCustomValidity(isLong ? "That is too long to paste. Save it as a file and drop that." : "");
  return form.reportValidity();
}

form.addEventListener("input", (event) => check() || event.stopPropagation(), true);

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});

document.addEventListener("dragleave", () => form.classList.remove("dropping"));

document.addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  uploads.files = event.dataTransfer.files;
  uploads.dispatchEvent(new Event("input", { bubbles: true }));
  if (!("previews" in form.dataset)) form.requestSubmit();
});
