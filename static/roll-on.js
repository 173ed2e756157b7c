// With a keyboard, "Roll on…" opens ready for a name. Other prompts begin at their first choice.

const sheet = document.getElementById("sheet");

sheet.addEventListener("opened", () => {
  const box = sheet.querySelector(`.prompt:has(> [value*='"roll_on"']) [name=text]`);
  if (box && matchMedia("(pointer: fine)").matches) queueMicrotask(() => box.focus());
});
