// The page's tabs and the task list. Each control only changes the address, and `route` draws what the address says.

const ROW = 72;
const TALLEST = 8e6; // browsers cap an element's height, so a longer list scrolls faster instead

const [list, rows, search] = ["list", "rows", "search"].map(byId);
const [detailBlocks, systemBlocks] = ["details", "system"].map((name) => document.querySelectorAll(`script.${name}`));
const tasks = [];
const tasksById = new Map();
const selects = new Map();
let matches = [];
let matchedBy = null; // the filters that gave `matches`
let current = null;
let lastChunk = { at: -1 };
let typing; // the timer of a search that is being typed
let isEditing = false; // the newest entry of the history is that search

async function unpack(block) {
  const text = atob(block.textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function applyFilters(filters) {
  if (matchedBy === String(filters)) return;
  matchedBy = String(filters);
  if (search.value !== (filters.get("q") ?? "")) search.value = filters.get("q") ?? "";
  for (const [facet, select] of selects) {
    const wanted = filters.get(facet) ?? "";
    const option = [...select.options].find(({ value }) => value.toLowerCase() === wanted.toLowerCase());
    (option ?? select.appendChild(new Option(wanted, wanted))).selected = true;
    if (wanted) select.hidden = false;
  }
  try {
    matches = matching(tasks, filters);
  } catch {
    matches = []; // a term too long for a regular expression
  }
  byId("count").textContent = `${number(matches.length)} of ${number(tasks.length)} tasks`;
  rows.style.height = `${Math.min(matches.length * ROW, TALLEST)}px`;
  list.scrollTop = 0;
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
  if (!matches.includes(task)) return;
  const top = matches.indexOf(task) * ROW;
  const offset = list.scrollTop * stretch();
  if (top < offset) list.scrollTop = top / stretch();
  else if (top + ROW > offset + list.clientHeight) list.scrollTop = (top + ROW - list.clientHeight) / stretch();
}

async function show(task, instead) {
  current = task;
  drawRows();
  if (!task) return byId("task").replaceChildren(html("a", { class: "link back", href: taskLink("") }, "← Back to the list"), note(instead));
  if (lastChunk.at !== task.chunk) lastChunk = { at: task.chunk, data: unpack(detailBlocks[task.chunk]) };
  const details = (await lastChunk.data)[task.at];
  const [systemPrompt] = await unpack(systemBlocks[details.system]);
  if (current !== task) return;
  byId("task").replaceChildren(...taskView(task, details, systemPrompt, tasksById.has(details.twin)));
  byId("task").scrollTop = 0;
}

function showTab({ tab, id, filters }) {
  const sections = [...document.querySelectorAll("main > section")];
  const open = sections.find((section) => section.id === tab) ?? sections[0];
  for (const section of sections) section.hidden = section !== open;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.tab === open.id ? "page" : null;
    if (link.ariaCurrent) link.href = tab === "tasks" ? taskLink(id, filters) : `#${open.id}`;
  }
  byId("tasks").classList.toggle("opened", Boolean(id));
  const groups = [...document.querySelectorAll(".plots")];
  const shown = groups.find((group) => group.dataset.kind === filters.get("kind")) ?? groups[0];
  for (const group of groups) group.hidden = group !== shown;
  for (const link of byId("kinds").children) link.ariaCurrent = link.dataset.kind === shown.dataset.kind ? "true" : null;
  scrollTo(0, 0);
}

function route() {
  clearTimeout(typing);
  const address = readAddress();
  showTab(address);
  if (address.tab !== "tasks" || !selects.size) return;
  applyFilters(address.filters);
  if (!address.id) return show(matches[0], "No task matches.");
  reveal(tasksById.get(address.id));
  show(tasksById.get(address.id), `This snapshot has no task ${address.id}.`);
}

function go(link, replace) {
  if (link !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", link);
  route();
}

// One search is one entry of the history, however many keys it takes.
function submitFilters(isTyped) {
  const fields = [["q", search.value], ...[...selects].map(([facet, select]) => [facet, select.value])];
  const link = taskLink("", new URLSearchParams(fields.filter(([, value]) => value)));
  const replace = isEditing && isTyped;
  isEditing = isTyped && (isEditing || link !== location.hash);
  go(link, replace);
}

function addFacet(facet) {
  const values = [...new Set(tasks.map((task) => task[facet]))].sort(new Intl.Collator("en", { numeric: true }).compare);
  const options = values.filter(Boolean).map((value) => new Option((facet === "result" && RESULTS[value]) || value, value));
  const select = html("select", { name: facet, "aria-label": facet }, new Option(`any ${facet}`, ""), options);
  select.hidden = values.length < 2;
  selects.set(facet, byId("facets").appendChild(select));
}

function listen() {
  addEventListener("resize", drawRows);
  list.addEventListener("scroll", drawRows);
  byId("facets").addEventListener("change", () => submitFilters(false));
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(submitFilters, 120, true);
  });
  list.addEventListener("click", () => list.focus({ preventScroll: true }));
  list.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    isEditing = false;
    const next = matches[matches.indexOf(current) + step];
    if (next) go(taskLink(next.id), Boolean(readAddress().id));
  });
}

addEventListener("hashchange", () => {
  isEditing = false;
  route();
});
byId("filters").addEventListener("submit", (event) => event.preventDefault());
route();
try {
  for (const [chunk, block] of document.querySelectorAll("script.entries").entries()) {
    for (const [at, entry] of (await unpack(block)).entries()) tasks.push(toTask(entry, chunk, at));
    block.remove();
  }
  for (const task of tasks) tasksById.set(task.id, task);
  FACETS.forEach(addFacet);
  applyFilters(new URLSearchParams());
  listen();
  route();
} catch (error) {
  byId("count").textContent = `The tasks cannot be read: ${error.message}`;
}
