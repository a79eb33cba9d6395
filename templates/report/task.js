// The view of one task.

const part = (title, name, ...body) => html("div", { class: `part ${name}` }, html("h3", {}, title), ...body);
const prose = (text) => html("p", { class: "prose" }, text);
const taskLink = (id) => `#tasks/${encodeURIComponent(id)}`;
const badges = (task) =>
  [task.split, task.difficulty, task.result].filter(Boolean).map((word) => html("span", { class: `badge ${word}` }, word));

function labelChips(task) {
  return task.labels.split("\n").flatMap((term) => {
    const [, field, value] = term.match(/^(\w+):"?(.*?)"?$/s);
    if (field === "tool") return [];
    const text = field === "shape" ? "find the same" : value;
    return html("button", { class: "chip", "data-query": term, title: term }, html("span", {}, field), text);
  });
}

function solutionStep([name, args, writes, fails]) {
  if (!name) return html("li", { class: "says" }, html("b", {}, "says"), " ", args.text);
  const values = Object.entries(args).map(([key, value]) =>
    html("span", { class: "argument" }, " ", html("i", {}, `${key}=`), JSON.stringify(value)),
  );
  const refused = fails && html("span", { class: "badge failed" }, "meant to be refused");
  return html("li", { class: writes ? "writes" : "" }, html("b", {}, name), values, " ", refused);
}

function checkItem({ text, expected, table }) {
  const line = (cells, at) => html("tr", {}, cells.map((cell) => html(at ? "td" : "th", {}, cell)));
  const rows = table && html("div", { class: "sheet" }, html("table", {}, table.map(line)));
  return html("li", {}, text, expected && html("p", { class: "note" }, expected), rows);
}

function runPart([passed, trials, faults]) {
  const items = faults.map(([text, expected, found]) => {
    const detail = [expected && `expected ${expected}`, found && `found ${found}`];
    return html("li", {}, text, detail.filter(Boolean).map((line) => html("p", { class: "note" }, line)));
  });
  const lead = `${passed} of ${trials} ${trials === 1 ? "trial" : "trials"} passed.`;
  const more = faults.length ? (trials - passed > 1 ? " The first to fail missed:" : " It missed:") : "";
  return part("In the run", "faults", html("p", {}, lead + more), html("ul", {}, items));
}

function certificateLine([probe, tried]) {
  const counted = Object.entries(typeof tried === "object" ? tried : {}).map(([name, n]) => (n > 1 ? `${name} ×${n}` : name));
  const text = typeof tried === "object" ? counted.join(", ") || "none" : String(tried);
  return html("tr", {}, html("th", {}, probe), html("td", {}, text));
}

function taskView(task, details, systemPrompt) {
  const { twin, replies, script, later, notices, inputs, plan, solution, checks, certificate, run } = details;
  const probes = Object.entries(certificate);
  return [
    html("h2", {}, html("span", { class: "id" }, task.id), badges(task)),
    html("div", { class: "chips" }, labelChips(task), twin && html("a", { class: "chip twin", href: taskLink(twin) }, "its twin →")),
    part("Prompt", "prompt", prose(task.prompt), html("details", {}, html("summary", {}, "System prompt"), prose(systemPrompt))),
    replies.length && part("Replies, when asked", "replies", replies.map(prose)),
    script.length && part("The customer holds back", "script", script.map(prose)),
    later.length && part("Later messages", "later", later.map(prose)),
    notices.length && part("Notices that amend the policy", "notices", notices.map(prose)),
    inputs.length && part("Files and pages", "inputs", inputs.map((name) => html("code", {}, name))),
    run && runPart(run),
    plan.length && part("Plan", "steps", planGraph(plan)),
    part("Solution", "solution", html("ol", {}, solution.map(solutionStep))),
    part("Checks", "checks", html("ul", {}, checks.map(checkItem), checkItem({ text: "nothing else changed" }))),
    probes.length && part("Certificate", "certificate", html("table", {}, probes.map(certificateLine))),
  ].filter(Boolean);
}
