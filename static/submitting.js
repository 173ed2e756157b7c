// A double click counts once. The server answers a form that it has just had as it did the first time.

let visit;
let lastPressed;

// Coming Back to a page and sending the same again is meant, so each visit's forms are different.
addEventListener("pageshow", ({ persisted }) => (visit = persisted ? undefined : visit));

document.addEventListener("formdata", ({ target: form, formData }) => {
  visit ??= crypto.getRandomValues(new Uint32Array(2)).join("x");
  if (form.matches("[method=post]") && formData.has("csrfmiddlewaretoken")) formData.set("_visit", visit);
});

// A quick answer can put another button under the second click: on the next page, or a toggle's other half.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest(".page form[method=post] button");
    const pressed = button && [button.name, button.value, button.textContent].join();
    if (event.detail > 1 && button && pressed !== lastPressed) {
      event.preventDefault();
      event.stopPropagation();
    } else lastPressed = pressed;
  },
  { capture: true },
);
