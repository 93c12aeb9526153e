// The socket only says that there is news. One ordinary request then fetches it, whether live or catching up.

import { morph, parse } from "./morph.js";

const KEPT_ENTRIES = 50;
const LONGEST_SILENCE = 35000;
const LONGEST_WAIT = 4000;
const TIME_TO_READ = 8000;

const page = document.getElementById("page");
let cursor = page?.dataset.cursor;
let socket, watchdog, retry, own, reading;
let failures = 0;
let asking = false;
let askAgain = false;
let paused = false;
let saves = 0;

export const cursorHeader = () => (page ? { "X-Cursor": cursor } : {});

// An answer that was already on its way may hold a field's old value.
export function noteSave() {
  saves += 1;
}

// While this page gives up its own right to be read, news of that would only get in the way of the answer.
export function pause(wanted) {
  paused = wanted;
}

export async function catchUp() {
  askAgain = true;
  if (asking || paused || !page) return;
  asking = true;
  try {
    while (askAgain) {
      askAgain = false;
      await ask();
    }
    setInTouch(true);
  } catch (error) {
    console.debug(error);
    setInTouch(false);
    reconnect(LONGEST_WAIT / 2);
  } finally {
    asking = false;
  }
}

async function ask() {
  const savesBefore = saves;
  const response = await fetch(page.dataset.follow ?? location.href, {
    headers: { "HX-Request": "true", ...cursorHeader() },
    signal: AbortSignal.timeout?.(10000),
  });
  if (response.status === 403 || response.status === 404) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const html = await response.text();
  if (saves !== savesBefore) askAgain = true;
  else if (html) {
    receive(parse(html).querySelector("[data-cursor]"));
    page.dispatchEvent(new Event("caught-up", { bubbles: true }));
  }
}

export function receive(news) {
  if (news.dataset.after !== cursor) return news.dataset.cursor !== cursor && catchUp();
  cursor = news.dataset.cursor;
  const entries = [...news.querySelectorAll("#latest > *")].reverse();
  if (news.id === "page") {
    if (news.dataset.role !== page.dataset.role) return location.reload();
    morph(page, news);
    page.dispatchEvent(new Event("redrawn", { bubbles: true }));
  }
  const latest = document.getElementById("latest");
  if (latest) for (const entry of entries) show(entry, latest);
}

function show(entry, latest) {
  const old = document.getElementById(entry.id);
  if (old) return morph(old, entry);
  if (entry.hasAttribute("data-mended")) return;
  entry.toggleAttribute("data-js-new");
  latest.prepend(entry);
  htmx.process(entry);
  latest.children[KEPT_ENTRIES]?.remove();
  if (entry.hasAttribute("data-own")) {
    own = entry;
    clearTimeout(reading);
    reading = setTimeout(() => {
      own = null;
      scrollLatest(latest);
    }, TIME_TO_READ);
  }
  scrollLatest(latest);
}

// To the newest entry. But a phone has room for only one, so someone's own roll stays in view until they have read it.
function scrollLatest(latest) {
  if (latest === document.activeElement) return;
  latest.scrollTop = own ? Math.min(own.offsetTop, own.offsetTop + own.offsetHeight - latest.clientHeight) : 0;
}

function setInTouch(inTouch) {
  const banner = document.getElementById("out-of-touch");
  if (inTouch && banner.textContent) page.dispatchEvent(new Event("back-in-touch", { bubbles: true }));
  banner.textContent = inTouch ? "" : "Out of touch with the table. Reconnecting…";
}

function connect() {
  socket = new WebSocket(location.origin.replace("http", "ws") + page.dataset.live);
  socket.onmessage = ({ data }) => {
    failures = 0;
    watch(LONGEST_SILENCE);
    if (data === "news") catchUp();
  };
  socket.onclose = drop;
  watch(LONGEST_WAIT);
}

function watch(silence) {
  clearTimeout(watchdog);
  watchdog = setTimeout(drop, silence);
}

// Asking shows whether the server is there, and whether this seat still is.
function drop() {
  reconnect(Math.min(250 * 2 ** failures++, LONGEST_WAIT));
  catchUp();
}

function reconnect(wait) {
  clearTimeout(watchdog);
  clearTimeout(retry);
  socket.onmessage = socket.onclose = null;
  socket.close();
  retry = setTimeout(connect, wait);
}

if (page) {
  connect();
  // A socket that slept may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(0));
  addEventListener("online", () => reconnect(0));
  addEventListener("offline", catchUp);
}
