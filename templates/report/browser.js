// The page's tabs, and the task list: search, filters, and rows drawn only where they can be seen.

const FACETS = ["domain", "kind", "config", "split", "difficulty", "result"];
const LABELS = ["goal", "rule", "trap", "tag", "app", "tool", "shape"];
const ROW = 72;
const TALLEST = 8e6; // browsers cap an element's height, so a longer list scrolls faster instead

const [list, rows, search] = ["list", "rows", "search"].map(byId);
const detailBlocks = document.querySelectorAll("script.details");
const chunkSize = Number(byId("tasks").dataset.chunk);
const tasks = [];
const selects = new Map();
let matches = [];
let current = null;
let lastChunk = { at: -1 };

async function unpack(block) {
  const text = atob(block.textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function toTask([id, domain, kind, config, split, difficulty, result, prompt, labels], at) {
  return { at, id, domain, kind, config, split, difficulty, result, prompt, labels };
}

function termTest(field, text) {
  if (FACETS.includes(field)) return (task) => task[field] === text;
  const literal = (raw) => raw.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  if (LABELS.includes(field)) {
    const label = new RegExp(`^${field}:"?${literal(text)}"?$`, "m");
    return (task) => label.test(task.labels);
  }
  const words = new RegExp(literal(field ? `${field}:${text}` : text), "i");
  return (task) => words.test(task.prompt) || words.test(task.id) || words.test(task.labels);
}

function applyFilters() {
  const tests = [...selects].filter(([, select]) => select.value).map(([facet, select]) => termTest(facet, select.value));
  for (const [, not, field, phrase, word] of search.value.matchAll(/(-?)(?:(\w+):)?(?:"([^"]*)"?|(\S+))/g)) {
    const test = termTest(field, phrase ?? word);
    tests.push(not ? (task) => !test(task) : test);
  }
  matches = tasks.filter((task) => tests.every((test) => test(task)));
  byId("count").textContent = `${number(matches.length)} of ${number(tasks.length)} tasks`;
  rows.style.height = `${Math.min(matches.length * ROW, TALLEST)}px`;
  list.scrollTop = 0;
}

function filterAndShow() {
  applyFilters();
  show(matches[0] ?? null);
}

function stretch() {
  const full = matches.length * ROW;
  return full > TALLEST ? (full - list.clientHeight) / (TALLEST - list.clientHeight) : 1;
}

function drawRows() {
  const offset = list.scrollTop * stretch();
  const first = Math.floor(offset / ROW);
  const visible = matches.slice(first, first + Math.ceil(list.clientHeight / ROW) + 1).map((task, at) => {
    const style = `top: ${list.scrollTop + (first + at) * ROW - offset}px; height: ${ROW}px`;
    const attributes = { href: taskLink(task.id), role: "option", "aria-selected": task === current, tabindex: -1, style };
    const head = html("div", {}, html("span", { class: "id" }, task.id), badges(task));
    return html("a", attributes, head, html("p", {}, task.prompt.slice(0, 240)));
  });
  rows.replaceChildren(...visible);
}

function reveal(task) {
  const top = matches.indexOf(task) * ROW;
  const offset = list.scrollTop * stretch();
  if (top < offset) list.scrollTop = top / stretch();
  else if (top + ROW > offset + list.clientHeight) list.scrollTop = (top + ROW - list.clientHeight) / stretch();
}

async function show(task, instead = "No task matches.") {
  current = task;
  if (task) reveal(task);
  drawRows();
  if (!task) return byId("task").replaceChildren(html("p", { class: "note" }, instead));
  if (location.hash.startsWith("#tasks")) history.replaceState(null, "", taskLink(task.id));
  const at = Math.floor(task.at / chunkSize);
  if (lastChunk.at !== at) lastChunk = { at, data: unpack(detailBlocks[at]) };
  const chunk = await lastChunk.data;
  if (current !== task) return;
  const details = chunk.tasks[task.at % chunkSize];
  byId("task").replaceChildren(...taskView(task, details, chunk.systems[details.system]));
  byId("task").scrollTop = 0;
}

function setFilters(query, kind = "") {
  search.value = query;
  for (const [facet, select] of selects) select.value = facet === "kind" ? kind : "";
  applyFilters();
}

function showTab() {
  const sections = [...document.querySelectorAll("main > section")];
  const open = sections.find((section) => `#${section.id}` === location.hash.split("/")[0]) ?? sections[0];
  for (const section of sections) section.hidden = section !== open;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${open.id}` ? "page" : null;
  scrollTo(0, 0);
}

function showLinkedTask() {
  if (!location.hash.startsWith("#tasks")) return;
  if (!location.hash.includes("/")) return show(current ?? matches[0] ?? null);
  const id = decodeURIComponent(location.hash.slice("#tasks/".length));
  const task = tasks.find((task) => task.id === id);
  if (task && !matches.includes(task)) setFilters("");
  show(task ?? null, `This snapshot has no task ${id}.`);
}

function addFacet(facet) {
  const values = [...new Set(tasks.map((task) => task[facet]))].sort();
  if (values.length < 2 && !(facet === "result" && values[0])) return;
  const options = [new Option(`any ${facet}`, ""), ...values.filter(Boolean).map((value) => new Option(value, value))];
  selects.set(facet, html("select", { name: facet, "aria-label": facet }, options));
  byId("facets").append(selects.get(facet));
}

function listen() {
  let typing;
  addEventListener("hashchange", showLinkedTask);
  addEventListener("resize", drawRows);
  list.addEventListener("scroll", drawRows);
  byId("facets").addEventListener("change", filterAndShow);
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(filterAndShow, 120);
  });
  list.addEventListener("click", () => list.focus());
  list.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = matches[matches.indexOf(current) + step];
    if (next) show(next);
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-query]");
    if (!button) return;
    setFilters(button.dataset.query, button.closest(".plots")?.dataset.kind);
    current = null;
    location.hash = "#tasks";
  });
}

function switchKind({ target }) {
  if (!target.matches("button")) return;
  for (const button of byId("kinds").children) button.ariaPressed = String(button === target);
  for (const plots of document.querySelectorAll(".plots")) plots.hidden = plots.dataset.kind !== target.dataset.kind;
}

addEventListener("hashchange", showTab);
byId("kinds").addEventListener("click", switchKind);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
showTab();
try {
  for (const block of document.querySelectorAll("script.entries")) {
    for (const entry of await unpack(block)) tasks.push(toTask(entry, tasks.length));
    block.remove();
  }
  FACETS.forEach(addFacet);
  applyFilters();
  listen();
  showLinkedTask();
} catch (error) {
  byId("count").textContent = `The tasks cannot be read: ${error.message}`;
}
