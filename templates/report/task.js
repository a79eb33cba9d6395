// The view of one task.

const RESULTS = { lost: "no verdict", pending: "not run yet" };
const CHIPS = ["goal", "rule", "trap", "tag", "mechanism", "app", "shape"];

const badges = (task) => [
  badge(task.split),
  task.difficulty !== "unrated" && badge(task.level > 4 || task.level < 2 ? `level ${task.level}` : task.difficulty, "level"),
  task.result && badge(RESULTS[task.result] ?? task.result, task.result),
];

function labelChips(task) {
  return task.labels.split("\n").flatMap((term) => {
    const [, field, value] = term.match(/^(\w+):"?(.*?)"?$/s);
    if (!CHIPS.includes(field)) return [];
    const attributes = { class: "chip", href: taskLink("", new URLSearchParams({ q: term })), title: term };
    return html("a", attributes, html("span", {}, field), field === "shape" ? "find the same" : value);
  });
}

// Without an attempt a check has no mark: it is only what the task asks for.
function checkItem({ text, expected, table }, ok, found) {
  const mark = ok === undefined ? "" : ok ? "ok" : "missed";
  const lines = [expected && note(`expected ${expected}`), found && note(`found ${found}`)];
  return html("li", { class: mark }, text, lines, table && sheet(table));
}

function checksPart(checks, attempt) {
  const left = [...checks];
  const judged = ([text, ok, expected, found]) => {
    const at = left.findIndex((check) => check.text === text);
    const [check = { text }] = at < 0 ? [] : left.splice(at, 1);
    return checkItem({ ...check, expected: expected || check.expected }, ok, found);
  };
  const items = attempt ? attempt.findings.map(judged) : checks.map((check) => checkItem(check));
  return part(attempt ? "Checks, as this trial met them" : "Checks", "checks", html("ul", {}, items));
}

function runPart({ attempts, lost, pending }, shown, choose) {
  const passed = attempts.filter((attempt) => attempt.passed).length;
  const lines = [
    attempts.length ? `${passed} of ${counted(attempts.length, "graded trial")} passed.` : "No trial has a verdict.",
    ...lost.map(([trial, error]) => `Trial ${trial + 1} was lost to the endpoint, and is not counted: ${error}`),
    pending && `Not run yet: ${counted(pending, "trial")}.`,
  ];
  const buttons = attempts.toSorted((a, b) => a.trial - b.trial).map((attempt) => {
    const label = `trial ${attempt.trial + 1} ${attempt.passed ? "passed" : "failed"}`;
    const button = html("button", { "aria-pressed": attempt === shown }, label);
    button.addEventListener("click", () => choose(attempt));
    return button;
  });
  return part("In the run", "run", lines.filter(Boolean).map((line) => html("p", {}, line)), buttons[1] && html("div", { class: "switch" }, buttons));
}

function attemptPart({ passed, score, stop, stop_message, steps, chat: turns }, opening) {
  const ending = `${stop}, after ${counted(steps, "message")}. It ${passed ? "passed" : "failed"}, with a score of ${score.toFixed(2)}.`;
  const body = turns ? chat([...opening, ...turns]) : note("This trial's messages are not in the page. They are in the run's attempts.jsonl.");
  return part("What the agent did", "attempt", html("p", { class: `ending ${passed ? "good" : "bad"}` }, ending), stop_message && note(stop_message), body);
}

// The checks and the solution, beside one trial of the run if there is any.
function workPart(task, { checks, solution, evidence, run }) {
  const node = html("div", {});
  const opening = task.kind === "conversation" ? [{ who: "user", text: task.prompt }] : [];
  const solved = part("Solution", "solution", chat([...opening, ...solutionTurns(solution, evidence?.results ?? [])]));
  function choose(attempt) {
    node.replaceChildren();
    const chats = attempt ? html("div", { class: "pair" }, solved, attemptPart(attempt, opening)) : solved;
    fill(node, {}, [run && runPart(run, attempt, choose), checksPart(checks, attempt), chats]);
  }
  choose(run?.attempts[0]);
  return node;
}

function certificateLine([probe, tried]) {
  const names = Object.entries(typeof tried === "object" ? (tried ?? {}) : {}).map(([name, n]) => (n > 1 ? `${name} ×${n}` : name));
  const text = typeof tried === "object" ? names.join(", ") || "none" : String(tried);
  return html("tr", {}, html("th", {}, probe), html("td", {}, text));
}

function taskView(task, details, systemPrompt, hasTwin) {
  const { twin, replies, script, later, notices, files, plan, certificate, evidence } = details;
  const probes = Object.entries(certificate);
  const folded = (title, name, texts) => texts.length && disclosure(title, () => texts.map(prose), { class: `aside ${name}` });
  return [
    html("a", { class: "link back", href: taskLink("") }, "← Back to the list"),
    html("h2", {}, html("span", { class: "id" }, task.id), badges(task)),
    html("div", { class: "chips" }, labelChips(task), hasTwin && html("a", { class: "chip twin", href: taskLink(twin) }, "its twin →")),
    part("Prompt", "prompt", prose(task.prompt), folded("System prompt", "system", [systemPrompt]),
      folded("Replies, when asked", "replies", replies), folded("What the customer holds back", "script", script),
      folded("Notices that amend the policy", "notices", notices)),
    later.length && part("Later messages", "later", later.map(prose)),
    !evidence && html("p", { class: "warning" }, "This task is outside the sample, so the page lacks its reasons, results and inputs. taskloom report --evidence N makes the sample larger."),
    evidence?.problem && html("p", { class: "warning" }, evidence.problem),
    evidence?.reasons.length && part("Why this is right", "reasons", evidence.reasons.map(reasonItem)),
    evidence?.twin && twinPart(evidence.twin, twin),
    evidence?.inputs.length ? inputsPart(evidence.inputs) : files.length && part("Files and pages", "files", files.map((name) => html("code", {}, name))),
    workPart(task, details),
    plan.length && disclosure("Plan", () => planGraph(plan), { class: "aside steps" }),
    probes.length && disclosure("Certificate", () => html("table", {}, probes.map(certificateLine)), { class: "aside certificate" }),
  ].filter(Boolean);
}
