// A sheet's fields save by themselves. Each save says what the typist last saw, so the server can spot a conflict.

import { dropDraft, keepDraft, linesOnlyIn, offerDraft } from "./drafts.js";
import { noteSave } from "./live.js";
import { hush, reason, tell } from "./messages.js";
import { csrfHeader } from "./requests.js";

const PAUSE = 2000;
const NOT_SAVED = "Not saved yet: no answer from the server. It will be sent again.";

// saved: the server's value that we started from. clean: the same, as it was typed. newer: one that came meanwhile.
const states = new WeakMap();
let lastTyped = null;

function stateOf(field) {
  if (!states.has(field)) {
    const saved = field.defaultValue ?? field.querySelector("[selected]")?.value;
    states.set(field, { saved, clean: saved });
  }
  return states.get(field);
}

const isDirty = (field) => field.value !== stateOf(field).clean;
const everyField = () => [...document.querySelectorAll("[data-field]")];

function willBeSaved(field) {
  const { saving, saved, newer = saved } = stateOf(field);
  return saving && newer === saved && !document.getElementById("out-of-touch").textContent;
}

function mirror(field) {
  field.parentElement.dataset.value = field.value;
}

function mark(field, state) {
  field.parentElement.dataset.jsState = state;
  field.setAttribute("aria-invalid", state === "failed");
}

function adopt(field, value) {
  Object.assign(stateOf(field), { saved: value, clean: value, newer: undefined, refused: undefined });
  if (field.value !== value) field.value = value;
  mirror(field);
}

function discard(field) {
  const { newer, saved } = stateOf(field);
  adopt(field, newer ?? saved);
  if (field.parentElement.dataset.jsState !== "failed") return;
  mark(field, "");
  hush(field);
}

async function save(field) {
  const state = stateOf(field);
  clearTimeout(state.timer);
  if (state.saving || !field.isConnected || !isDirty(field) || field.value === state.refused) return;
  const typed = field.value;
  state.saving = true;
  mark(field, "saving");
  const answer = await send(field, typed, state.saved);
  state.saving = false;

  if (answer.status === 200) return saved(field, typed, JSON.parse(answer.body));
  mark(field, "failed");
  if (answer.status === 409) return conflict(field, typed, JSON.parse(answer.body).value);
  tell(field, reason(answer.type, answer.body, NOT_SAVED));
  if (answer.status === 422 || answer.status === 413) state.refused = typed;
  else state.timer = setTimeout(save, 2 * PAUSE, field);
}

async function send(field, value, seen) {
  const { part = "sheet", row = "" } = field.closest("[data-row]")?.dataset ?? {};
  const body = new URLSearchParams({ part, row, field: field.name, value, seen });
  try {
    const response = await fetch(document.getElementById("paper").dataset.saves, {
      method: "POST",
      headers: { "HX-Request": "true", ...csrfHeader() },
      body,
      // It outlives a closed tab, but browsers allow that only for small bodies.
      keepalive: body.toString().length < 30000,
      signal: AbortSignal.timeout?.(15000),
    });
    return { status: response.status, type: response.headers.get("Content-Type"), body: await response.text() };
  } catch {
    return {};
  }
}

function saved(field, typed, { value, note }) {
  noteSave();
  Object.assign(stateOf(field), { saved: value, clean: typed, newer: undefined, refused: undefined });
  mark(field, "saved");
  hush(field);
  if (note) tell(field, note, { calm: true });
  if (isDirty(field)) return field.tagName === "TEXTAREA" || field !== document.activeElement ? saveSoon(field) : null;
  dropDraft(field);
  if (field.tagName !== "TEXTAREA" || field !== document.activeElement) adopt(field, value);
}

function conflict(field, typed, theirs) {
  const state = Object.assign(stateOf(field), { newer: theirs, refused: typed });
  const keepMine = () => {
    Object.assign(state, { saved: theirs, clean: theirs, refused: undefined });
    field.focus();
    save(field);
  };
  const useTheirs = () => {
    discard(field);
    field.focus();
  };
  const label = field.getAttribute("aria-label");
  if (field.tagName !== "TEXTAREA") {
    const text = `Not saved: someone else changed ${label} to “${theirs}” first.`;
    return tell(field, text, { buttons: { "Keep mine": keepMine, "Use theirs": useTheirs } });
  }
  // Notes are too long to type again, so neither button throws them away: "Keep mine" leaves theirs in the history.
  const before = state.saved;
  const keepBoth = () => {
    field.value = [theirs, ...linesOnlyIn(field.value, before, theirs)].join("\n");
    mirror(field);
    keepMine();
  };
  const written = linesOnlyIn(theirs, before).join("\n");
  const text = `Not saved: someone else changed ${label} first. ${written ? `They wrote “${written}”` : "They took some out."}`;
  tell(field, text, { buttons: { "Keep both": keepBoth, "Keep mine": keepMine } });
}

function saveSoon(field) {
  clearTimeout(stateOf(field).timer);
  stateOf(field).timer = setTimeout(save, PAUSE, field);
}

function onField(type, handle) {
  document.addEventListener(type, (event) => event.target.matches?.("[data-field]") && handle(event.target, event));
}

onField("change", save);
onField("input", (field) => {
  mirror(field);
  lastTyped = { field, part: field.closest(".part") };
  stateOf(field).refused = undefined;
  if (field.tagName !== "TEXTAREA") return;
  keepDraft(field, stateOf(field).saved);
  saveSoon(field);
});
onField("keydown", (field, { key, isComposing }) => {
  if (field.tagName !== "INPUT" || isComposing) return;
  if (key === "Escape") discard(field);
  if (key !== "Enter") return;
  stateOf(field).refused = undefined;
  save(field);
});
onField("focusout", (field) => (isDirty(field) ? save(field) : stateOf(field).saving || discard(field)));
onField("offered", (field, { detail: value }) => {
  const state = stateOf(field);
  if (field === document.activeElement || isDirty(field) || state.saving) state.newer = value;
  else adopt(field, value);
  mirror(field);
});

everyField().forEach(stateOf);
document.querySelectorAll("textarea[data-field]").forEach(offerDraft);
document.addEventListener("redrawn", () => {
  everyField().forEach(stateOf);
  if (!lastTyped || lastTyped.field.isConnected) return;
  const { field, part } = lastTyped;
  lastTyped = null;
  if (part?.isConnected && isDirty(field)) tell(part, `Not saved: that row was removed while you typed “${field.value}”.`);
});
document.addEventListener("back-in-touch", () => everyField().filter((field) => field !== document.activeElement).forEach(save));
document.addEventListener("visibilitychange", () => document.hidden && everyField().forEach(save));
addEventListener("beforeunload", (event) => {
  everyField().forEach(save);
  if (everyField().some((field) => isDirty(field) && !willBeSaved(field))) event.preventDefault();
});
