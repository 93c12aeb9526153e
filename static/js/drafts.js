// Notes as they are typed, kept by the tab until they are saved, since the page may be gone before it hears how that went.

import { hush, tell } from "./messages.js";

const keyOf = (field) => `${location.pathname},${field.name}`;

export function linesOnlyIn(text, ...others) {
  const known = new Set(others.flatMap((other) => other.split("\n")).map((line) => line.trim()));
  return text.split("\n").filter((line) => line.trim() && !known.has(line.trim()));
}

export function keepDraft(field, saved) {
  sessionStorage.setItem(keyOf(field), linesOnlyIn(field.value, saved).join("\n"));
}

export function dropDraft(field) {
  sessionStorage.removeItem(keyOf(field));
}

export function offerDraft(field) {
  const lost = linesOnlyIn(sessionStorage.getItem(keyOf(field)) ?? "", field.value).join("\n");
  if (!lost) return dropDraft(field);
  const discard = () => {
    dropDraft(field);
    hush(field);
  };
  const add = () => {
    discard();
    field.focus();
    field.value = `${field.value}\n${lost}`.trimStart();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  tell(field, `You left before this was saved: “${lost}”`, { buttons: { "Add it": add, Discard: discard } });
}
