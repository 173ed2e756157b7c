// Files dropped anywhere on the import page go straight to their preview.

const MB = 1024 * 1024;
// The server refuses more than these before any page can say why, and the paste would be lost.
const MOST = { files: 100, bytes: 24 * MB, text: 2 * MB };

const form = document.getElementById("bring");
const { text, uploads } = form.elements;

function check() {
  const files = [...uploads.files];
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  uploads.setCustomValidity(
    files.length > MOST.files ? `That is over ${MOST.files} files. Put them in a ZIP.`
    : bytes > MOST.bytes ? "That is over 20 MB. Leave the pictures out, or bring them in lots."
    : "",
  );
  const isLong = new Blob([text.value]).size > MOST.text;
  text.setCustomValidity(isLong ? "That is too long to paste. Save it as a file and drop that." : "");
}

form.addEventListener("input", check);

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
  check();
  form.requestSubmit();
});
