// Why a solution is right, how its twin differs, and the task's inputs.

const MOST_UNFOLDED = 6; // inputs of one sort

function groundItem({ text, quote, formula, table, decides }) {
  const [quoted, listed] = [() => quote && html("blockquote", {}, quote), () => table.length && sheet(table)];
  const isTableShown = decides && !quote && !formula;
  const body = () => [formula && code(formula), !decides && quoted(), listed()];
  const hasBody = formula || (quote && !decides) || (table.length && !isTableShown);
  const line = hasBody ? disclosure(text, body) : html("p", {}, text);
  const shown = isTableShown ? listed() : decides && quoted();
  return html("li", { class: decides ? "decides" : "" }, line, shown);
}

function stepButton(calls) {
  const [first, last] = [calls[0] + 1, calls.at(-1) + 1];
  const button = html("button", { class: "chip" }, first === last ? `step ${first}` : `steps ${first} to ${last}`);
  button.addEventListener("click", () => {
    const step = byId("task").querySelector(`.solution [data-step="${first}"]`);
    step.querySelector("details")?.setAttribute("open", "");
    step.scrollIntoView({ block: "center" });
  });
  return button;
}

function reasonItem({ sort, outcome, request, grounds, calls }) {
  const head = html("p", { class: "outcome" }, html("b", {}, outcome), " ", calls.length && stepButton(calls));
  const asked = request && html("p", { class: "request" }, request);
  return html("div", { class: `reason ${sort}` }, asked, head, html("ul", {}, grounds.map(groundItem)));
}

function twinPart({ values, here, there }, id) {
  const outcome = ([request, text, grounds]) => html("p", {}, request && note(request), html("b", {}, text), " ", grounds.join(" "));
  const side = (title, outcomes) =>
    html("div", {}, html("h4", {}, title), outcomes.length ? outcomes.map(outcome) : note("No further step."));
  const link = html("a", { class: "link", href: taskLink(id) }, "In its twin");
  const differences = values.length && sheet([["What differs at the start", "Here", "In its twin"], ...values]);
  return part("Its twin has the same prompt", "twin", differences, html("div", { class: "pair" }, side("Here", here), side(link, there)));
}

function inputItem({ sort, name, title, passages, is_read, is_needed }) {
  const draw = { heading: (text) => html("h4", {}, text), text: (text) => html("p", {}, text), code, table: sheet };
  const marks = [is_needed && badge("needed", "eval"), is_read && !is_needed && badge("read", "train")];
  const summary = [html("span", { class: "note" }, sort), " ", title, " ", name !== title && html("code", {}, name), " ", marks];
  return disclosure(summary, () => passages.map(([kind, body]) => draw[kind](body)), { class: "input" });
}

function inputsPart(inputs) {
  const sorts = new Map(inputs.map(({ sort }) => [sort, []]));
  for (const input of inputs) sorts.get(input.sort).push(input);
  const groups = [...sorts].map(([sort, all]) => {
    const shown = Math.max(MOST_UNFOLDED, all.filter((input) => input.is_needed).length);
    const rest = all.slice(shown);
    return [all.slice(0, shown).map(inputItem), rest.length && disclosure(counted(rest.length, `more ${sort}`), () => rest.map(inputItem), { class: "more" })];
  });
  return part("Inputs", "inputs", groups);
}
