// What was typed in a form that failed is put back into it. Every page works without this file. It follows desk.js.
"use strict";

const SENT = "sent";

const fieldsOf = (form) =>
  [...form.elements].filter((field) => field.name && field.matches(":not(button, [type=hidden], [type=file])"));
const nameOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);
const firstChoice = (list) => Math.max(0, [...list.options].findIndex((option) => option.defaultSelected));
const isTouched = (field) => (field.options ? field.selectedIndex !== firstChoice(field) : isAltered(field));

// Not by its revision or its stamp, since a form is often refused because those have moved on.
function identify(form) {
  const hidden = [...form.querySelectorAll("[type=hidden]:not([name=back], [name=seen])")].map((field) => field.value);
  return JSON.stringify([form.action, form.closest("article[id]")?.id ?? hidden, fieldsOf(form)[0]?.name]);
}

// Fields may share a name, so each goes by its place among its namesakes too.
function byName(form) {
  const names = fieldsOf(form).map(nameOf);
  const place = (index) => names.slice(0, index).filter((name) => name === names[index]).length;
  return new Map(fieldsOf(form).map((field, index) => [`${names[index]} ${place(index)}`, field]));
}

function putBack(form, typed) {
  const fields = byName(form);
  for (const [name, value] of typed.filter(([name]) => fields.has(name))) {
    const field = fields.get(name);
    field[isBox(field) ? "checked" : "value"] = value;
    field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function recover(sent) {
  // Only a form that was accepted leads on from its own page by a redirect.
  const isSaved = performance.getEntriesByType("navigation")[0].redirectCount && document.referrer === sent.page;
  const form = [...document.forms].find((one) => identify(one) === sent.form);
  if (sent.hasFailed || !isSaved) {
    if (!form) return remember({ ...sent, hasFailed: true });
    putBack(form, sent.typed);
  }
  sessionStorage.removeItem(SENT);
}

function remember(sent) {
  try {
    sessionStorage.setItem(SENT, JSON.stringify(sent));
  } catch {
    // A text of several MB does not fit, and the desk itself sends it back.
  }
}

document.addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
  if (form.method !== "post" || defaultPrevented || submitter?.formAction.endsWith("/sign-out")) return;
  const typed = [...byName(form)].filter(([, field]) => isTouched(field)).map(([name, field]) => [name, valueOf(field)]);
  if (typed.length) remember({ form: identify(form), page: location.href.split("#")[0], typed });
});

if (sessionStorage.getItem(SENT)) recover(JSON.parse(sessionStorage.getItem(SENT)));
