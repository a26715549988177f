// Everything here is an extra: the pages work without it.
"use strict";

// Which problems are solved is kept in this browser alone.
try {
  const solved = document.querySelector("[data-solved]");
  if (solved) localStorage.setItem("solved:" + solved.dataset.solved, "1");
  for (const item of document.querySelectorAll("[data-problem]")) {
    item.querySelector(".solved").hidden = !localStorage.getItem("solved:" + item.dataset.problem);
  }
} catch {
  // Storage is switched off.
}

// Show how an answer reads while it is being typed.
for (const question of document.querySelectorAll(".question")) {
  const input = question.querySelector("input");
  const reading = question.querySelector(".reading");
  let timer;
  input.addEventListener("input", () => {
    question.querySelector(".verdict").replaceChildren();
    input.removeAttribute("aria-invalid");
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const text = input.value;
      const address = new URL(input.form.dataset.reading, location);
      address.searchParams.set("text", text);
      const response = input.list ? null : await fetch(address).catch(() => null);
      const mathml = response?.ok ? await response.text() : "";
      if (input.value !== text) return;
      reading.querySelector("span").innerHTML = mathml;
      reading.hidden = !mathml;
    }, 250);
  });
}

// A formula or a table that scrolls must be reachable from the keyboard.
for (const box of document.querySelectorAll(".scroll")) {
  if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}
