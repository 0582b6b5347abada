// Keys, the evidence panel and unsent words. Every page works without this file.
"use strict";

const all = (selector) => [...document.querySelectorAll(selector)];
const panel = document.getElementById("panel");
const signOuts = new BroadcastChannel("sign-out");
let current = null;
let isSending = false;

function choose(stop) {
  for (const old of all(".current")) old.classList.remove("current");
  current = stop;
  stop.classList.add("current");
  const entry = all(".index a").find((link) => link.hash === `#${stop.id}`);
  entry?.classList.add("current");
  entry?.scrollIntoView({ block: "nearest" });
}

function goTo(stop) {
  stop.focus({ preventScroll: true });
  choose(stop);
  stop.scrollIntoView({ block: stop.matches(".sheet") ? "start" : "nearest" });
}

function isInSight(element) {
  const box = element.getBoundingClientRect();
  return box.bottom > 80 && box.top < innerHeight - 20;
}

function step(by) {
  const stops = all("[data-stop]");
  const next = current && isInSight(current) ? stops[stops.indexOf(current) + by] : stops.find(isInSight) ?? stops[0];
  if (next) goTo(next);
}

function controlFor(key) {
  const controls = all("[data-key]").filter((control) => control.dataset.key === key);
  // No key decides something that has been scrolled out of sight.
  const scope = current && isInSight(current) ? current : null;
  return controls.find((control) => [null, scope].includes(control.closest("[data-stop]")));
}

function press(control) {
  if (control.matches("input")) {
    control.focus();
    control.select();
    return;
  }
  control.click();
  focusFirstField(control.closest("details[open]"));
}

function focusFirstField(fold) {
  const field = fold?.querySelector("input:not([type=hidden]), select, textarea");
  field?.focus({ preventScroll: true });
  if (field && !isInSight(field)) field.form.scrollIntoView({ block: "nearest" });
}

function closeWhatIsOpen(target) {
  const fold = target.closest("details[open]") ?? current?.querySelector("details[open]");
  if (fold) fold.open = false;
  panel?.classList.remove("open");
  target.blur();
  if (current && fold && !isInSight(current)) goTo(current);
  else current?.focus({ preventScroll: true });
}

async function fetchPart(address, selector) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return null;
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector(selector);
}

async function showEvidence(line) {
  const address = line.querySelector(".why").href;
  line.focus({ preventScroll: true });
  const evidence = await fetchPart(address, ".evidence");
  if (!evidence) return location.assign(address);
  if (line !== current) return;
  panel.replaceChildren(evidence);
  panel.classList.add("open");
}

function followHash() {
  const stop = document.getElementById(location.hash.slice(1))?.closest("[data-stop]");
  const first = document.querySelector("article[data-stop]");
  if (stop) goTo(stop);
  else if (first && !location.hash) choose(first);
  // On a phone the notice would cover what is being judged, so it stands in the page, just above that.
  const notice = document.querySelector(".notice");
  if (notice && stop?.matches("article") && getComputedStyle(notice).position === "static") {
    stop.before(notice);
    stop.style.scrollMarginTop = `${stop.offsetTop - notice.offsetTop}px`;
    stop.scrollIntoView();
  }
}

const typedIn = (sheet) => [...sheet.querySelectorAll("input:not([type=hidden]), textarea")];
const isBox = (field) => field.type === "checkbox";
const valueOf = (field) => (isBox(field) ? field.checked : field.value);
const defaultOf = (field) => (isBox(field) ? field.defaultChecked : field.defaultValue);
const isAltered = (field) => valueOf(field) !== defaultOf(field);

// Every action loads the page afresh. What is typed in a change or a flag, and was not sent, outlasts that.
function keepDrafts(sheet, sent = null) {
  const drafts = typedIn(sheet).flatMap((field, index) =>
    isAltered(field) && field.form !== sent ? [[index, field.name, defaultOf(field), valueOf(field)]] : [],
  );
  if (drafts.length) sessionStorage.setItem(sheet.id, JSON.stringify(drafts));
  else sessionStorage.removeItem(sheet.id);
  const correction = sheet.querySelector(".correction");
  sheet.classList.toggle("corrected", Boolean(correction) && typedIn(correction).some(isAltered));
}

function restoreDrafts(sheet) {
  for (const [index, name, was, typed] of JSON.parse(sessionStorage.getItem(sheet.id)) ?? []) {
    const field = typedIn(sheet)[index];
    if (field?.name !== name || defaultOf(field) !== was) continue;
    field[isBox(field) ? "checked" : "value"] = typed;
    field.closest("details")?.setAttribute("open", "");
  }
  keepDrafts(sheet);
}

function showUnsaved(sheet) {
  const form = sheet.querySelector(".correction");
  const field = typedIn(form).find(isAltered);
  form.closest("details").open = true;
  goTo(sheet);
  field.setCustomValidity(form.dataset.unsaved);
  field.reportValidity();
  const clear = () => field.setCustomValidity("");
  for (const kind of ["input", "pointerdown", "keydown"]) addEventListener(kind, clear, { once: true, capture: true });
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // While Chinese is being composed, Enter and Escape belong to the input method.
  if (event.isComposing || event.altKey) return;
  if (key === "Escape") return closeWhatIsOpen(target);
  if (key === "Enter" && target.form && (event.ctrlKey || event.metaKey || target.matches("select, input[form]"))) {
    event.preventDefault();
    return target.closest(".fields, form")?.querySelector("button").click();
  }
  if (event.ctrlKey || event.metaKey || target.matches("input, select, textarea")) return;
  if (key !== "?" && document.querySelector(":popover-open")) return;
  if (key === "j" || key === "k") return step(key === "j" ? 1 : -1);
  // A page's first sheet is chosen without being focused.
  if (event.repeat || (key === "Enter" && target !== current && target !== document.body)) return;
  const control = controlFor(key);
  if (!control) return;
  event.preventDefault();
  press(control);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const line = target.closest(".line");
  if (event.ctrlKey || event.metaKey) return;
  if (target.closest("[data-close]") && target.closest(".notice, #panel")) {
    event.preventDefault();
    target.closest(".notice")?.remove();
    closeWhatIsOpen(target);
  } else if (line && !target.closest("a:not(.why, .footnote-ref a)") && getSelection().isCollapsed) {
    event.preventDefault();
    showEvidence(line);
  } else if (target.closest("summary.button")) {
    const fold = target.closest("details");
    setTimeout(() => fold.open && target.closest("summary") === document.activeElement && focusFirstField(fold));
  }
});

document.addEventListener("focusin", ({ target }) => {
  const stop = target.closest("[data-stop]");
  if (stop && stop !== current) choose(stop);
});

for (const kind of ["input", "reset"]) {
  document.addEventListener(kind, ({ target }) => {
    const sheet = target.closest("article[id]");
    // A form is reset only after its event.
    if (sheet) kind === "reset" ? setTimeout(keepDrafts, 0, sheet) : keepDrafts(sheet);
  });
}

// A second press before the next page has come would decide the same change twice.
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (isSending) return event.preventDefault();
  const unsaved = event.target.id === "approve-all" && document.querySelector(".corrected");
  if (unsaved) {
    event.preventDefault();
    return showUnsaved(unsaved);
  }
  const sheet = event.target.closest("article[id]");
  if (sheet) keepDrafts(sheet, event.target);
  if (event.submitter?.formAction.endsWith("/sign-out")) {
    sessionStorage.clear();
    signOuts.postMessage(null);
  }
  isSending = true;
  document.body.classList.add("sending");
});

// Signing out in one tab leaves no page, and no unsent words, in the others.
signOuts.addEventListener("message", () => {
  sessionStorage.clear();
  document.body.replaceChildren();
  location.replace("/sign-in");
});

addEventListener("pageshow", () => {
  isSending = false;
  document.body.classList.remove("sending");
});
addEventListener("hashchange", followHash);
all("article[id]").forEach(restoreDrafts);
followHash();
