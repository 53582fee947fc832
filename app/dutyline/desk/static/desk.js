// Keeps each [data-live] part of the page current, and runs the clocks.

import { soundAlarms } from "./siren.js";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const FIELDS = "input:not([type=hidden]), textarea, select";
const lastHtml = new WeakMap();
const waiting = new Set();
const failures = new Map();
let ticks = 0;
let isPressing = false;

function isInUse(part) {
  const focused = document.activeElement;
  const selection = getSelection();
  const isTyping = part.contains(focused) && focused.matches(FIELDS);
  const isSelecting = !selection.isCollapsed && part.contains(selection.anchorNode);
  return isPressing || (!("urgent" in part.dataset) && (isTyping || isSelecting));
}

// The same control in the next version of a part. Never by position: another row may have moved there.
function identity(control) {
  const action = control.getAttribute("formaction") ?? control.form?.getAttribute("action");
  const row = control.closest("[id]").id;
  return [row, action, control.getAttribute("href"), control.name, control.value, control.textContent].join("|");
}

function replace(part, fresh) {
  if (lastHtml.get(part) === fresh.innerHTML || isInUse(part)) return;
  lastHtml.set(part, fresh.innerHTML);
  const focused = part.contains(document.activeElement) && identity(document.activeElement);
  for (const { id } of all("details[id][open]", part)) fresh.querySelector(`#${CSS.escape(id)}`)?.setAttribute("open", "");
  part.replaceChildren(...fresh.childNodes);
  if (focused) all("a, button, summary", part).find((each) => identity(each) === focused)?.focus({ preventScroll: true });
}

async function refresh(address, parts) {
  waiting.add(address);
  let status = 0;
  try {
    const options = { headers: { "X-Refresh": "1" }, signal: AbortSignal.timeout(5000) };
    const response = await fetch(address || location.href, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    status = response.status;
    for (const part of response.ok ? parts : []) {
      const fresh = page.getElementById(part.id);
      if (!fresh) continue;
      replace(part, fresh);
      if (!("live" in fresh.dataset) && !isInUse(part)) delete part.dataset.live;
    }
  } catch {
    status = 0;
  }
  waiting.delete(address);
  failures.set(address, status === 200 ? 0 : (failures.get(address) ?? 0) + 1);
  document.getElementById("signed-out").hidden = status !== 401;
  document.getElementById("stale").hidden = status === 401 || Math.max(...failures.values()) < 2;
  runClocks();
}

function runClocks() {
  for (const clock of all("[data-since], [data-until]")) {
    const { since, until } = clock.dataset;
    const elapsed = (Date.now() + skew - Date.parse(since ?? until)) / 1000;
    const seconds = Math.max(0, Math.floor(since ? elapsed : -elapsed));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const two = (number) => String(number).padStart(2, "0");
    clock.textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }
}

function tick() {
  const due = all("[data-live]").filter((part) => ticks % Number(part.dataset.every ?? 2) === 0);
  for (const address of new Set(due.map((part) => part.dataset.live))) {
    if (!waiting.has(address)) refresh(address, due.filter((part) => part.dataset.live === address));
  }
  if (ticks > 0) soundAlarms();
  ticks += 1;
  runClocks();
}

const skew = Date.parse(document.body.dataset.now) - Date.now();
for (const part of all("[data-live]")) lastHtml.set(part, part.innerHTML);
addEventListener("pointerdown", () => (isPressing = true));
for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(end, () => setTimeout(() => (isPressing = false), 100));
}
addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
new Worker("/static/tick.js").onmessage = tick;
tick();
