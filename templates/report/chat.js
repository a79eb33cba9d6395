// A solution or an agent's attempt as a chat: messages, and calls that open to show their results.

const SPEAKERS = { user: "User", agent: "Agent" };

// A call's arguments that are long texts, such as a mail's body, with their line breaks.
function longTexts(given) {
  try {
    return Object.values(JSON.parse(given)).filter((value) => typeof value === "string" && value.includes("\n"));
  } catch {
    return [];
  }
}

function callTurn({ name, given, writes, remark, result, ok, changes }) {
  const line = html("span", { class: "given" }, html("b", {}, name), " ", given === "{}" ? "" : given);
  const head = [line, remark && badge(remark, "remark"), result !== undefined && html("span", { class: "result" }, result || "(empty)")];
  const body = () => [longTexts(given).map(prose), changes?.length && sheet([["Record", "Field", "Before", "After"], ...changes])];
  return disclosure(head, body, { class: `call${writes ? " writes" : ""}${ok === false ? " error" : ""}` });
}

function chat(turns) {
  const items = turns.map((turn) => {
    const step = turn.step ? { "data-step": turn.step } : {};
    if (!turn.who) return html("li", step, callTurn(turn));
    if (turn.who === "thought") return html("li", {}, disclosure("Reasoning", () => prose(turn.text), { class: "thought" }));
    return html("li", step, html("div", { class: `message ${turn.who}` }, html("b", {}, SPEAKERS[turn.who]), html("p", {}, turn.text || "(nothing)")));
  });
  return html("ol", { class: "chat" }, items);
}

// The solution's steps with their results, if the page has those. A message's result is the user's reply.
function solutionTurns(solution, results) {
  return solution.flatMap((turn, at) => {
    const [result, ok, changes] = results[at] ?? [];
    if (turn.who) return [{ ...turn, step: at + 1 }, ...(result ? [{ who: "user", text: result }] : [])];
    return { ...turn, step: at + 1, result, ok, changes };
  });
}
