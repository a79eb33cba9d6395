// page.py joins the scripts into one module. Text reaches the page through text nodes alone, never as markup.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const part = (title, name, ...body) => html("div", { class: `part ${name}` }, html("h3", {}, title), ...body);
const prose = (text) => html("p", { class: "prose" }, text);
const note = (text) => html("p", { class: "note" }, text);
const code = (text) => html("pre", {}, text);
const badge = (text, sort = text) => html("span", { class: `badge ${sort}` }, text);

// Rows as a table. The first is its header.
function sheet(rows) {
  const line = (cells, at) => html("tr", {}, cells.map((cell) => html(at ? "td" : "th", {}, cell)));
  return html("div", { class: "sheet" }, html("table", {}, rows.map(line)));
}

// A line that opens in place. Its body is made when it is first opened, as a task may have hundreds.
function disclosure(summary, body, attributes = {}) {
  const node = html("details", attributes, html("summary", {}, summary));
  const make = () => node.childElementCount === 1 && fill(node, {}, [html("div", {}, body())]);
  if (node.open) make();
  else node.addEventListener("toggle", make);
  return node;
}
