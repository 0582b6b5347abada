// Live progress, and files that are dropped on a form. Every page works without this file. It follows desk.js.
"use strict";

const ACTIVITY_POLL_MS = 1500;
const activity = document.getElementById("activity");
let hasTyped = false;

async function watchActivity() {
  const fresh = document.hidden ? null : await fetchPart("/relay/live", "#activity");
  if (fresh && fresh.dataset.running !== activity.dataset.running) {
    if (!hasTyped && !document.body.matches(".sending")) return location.replace(activity.dataset.page);
    document.getElementById("outdated").hidden = false;
  }
  if (fresh && fresh.innerHTML !== activity.innerHTML) activity.replaceChildren(...fresh.childNodes);
  setTimeout(watchActivity, ACTIVITY_POLL_MS);
}

function checkSize(field) {
  const { size } = new Blob(field.files ?? [field.value]);
  field.setCustomValidity(size > field.dataset.largest ? field.dataset.tooLarge : "");
}

for (const field of document.querySelectorAll("input[type=file][data-largest]")) {
  field.addEventListener("change", () => checkSize(field));
  field.form.addEventListener("dragover", (event) => event.preventDefault());
  field.form.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    field.files = event.dataTransfer.files;
    checkSize(field);
    field.form.requestSubmit();
  });
}

for (const field of document.querySelectorAll("textarea[data-largest]")) {
  field.addEventListener("input", () => checkSize(field));
}

document.addEventListener("input", () => (hasTyped = true));
if (activity) setTimeout(watchActivity, ACTIVITY_POLL_MS);
