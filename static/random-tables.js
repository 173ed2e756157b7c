// Files dropped anywhere on the page that adds random tables are previewed at once.

// The server refuses much more than this before any page can say why, and the paste would be lost.
const MOST = { files: 100, bytes: 20 * 2 ** 20, text: 2 * 2 ** 20 };

const form = document.getElementById("add-random-tables");
const { text, uploads } = form.elements;

function check() {
  const files = [...uploads.files];
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  const isMuch = files.length > MOST.files || bytes > MOST.bytes;
  uploads.setCustomValidity(isMuch ? `One import takes ${MOST.files} files and 5 MB at most.` : "");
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
});
