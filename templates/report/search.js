// The page's address, which holds the tab, the task, the search and the filters; and the tasks that those match.

const FACETS = ["domain", "kind", "config", "split", "difficulty", "level", "result", "evidence"];
const LABELS = ["goal", "rule", "trap", "tag", "mechanism", "app", "tool", "shape", "trial", "failed", "stop", "error"];

// The fragment is TAB/ID?q=SEARCH&FACET=VALUE.
function readAddress() {
  const [, tab, id = "", query = ""] = location.hash.match(/^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s);
  const filters = new URLSearchParams(query);
  try {
    return { tab, id: decodeURIComponent(id), filters };
  } catch {
    return { tab, id, filters };
  }
}

function taskLink(id, filters = readAddress().filters) {
  const query = String(filters);
  return `#tasks${id ? `/${encodeURIComponent(id.toWellFormed?.() ?? id)}` : ""}${query && `?${query}`}`;
}

function toTask([id, domain, kind, config, split, difficulty, level, result, evidence, prompt, labels, texts], chunk, at) {
  return { chunk, at, id, domain, kind, config, split, difficulty, level, result, evidence, prompt, labels, texts };
}

function termTest(field, text) {
  const name = field?.toLowerCase();
  const wanted = text.toLowerCase();
  if (FACETS.includes(name)) return (task) => task[name].toLowerCase() === wanted;
  const literal = (raw) => raw.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  if (LABELS.includes(name)) {
    const label = new RegExp(`^${name}:"?${literal(text)}"?$`, "im");
    return (task) => label.test(task.labels);
  }
  const words = new RegExp(literal(field ? `${field}:${text}` : text), "i");
  return (task) => words.test(task.prompt) || words.test(task.id) || words.test(task.labels) || words.test(task.texts);
}

function matching(tasks, filters) {
  const tests = FACETS.filter((facet) => filters.get(facet)).map((facet) => termTest(facet, filters.get(facet)));
  for (const [, not, field, phrase, word] of (filters.get("q") ?? "").matchAll(/(-?)(?:(\w+):)?(?:"([^"]*)"?|(\S+))/g)) {
    const test = termTest(field, phrase ?? word);
    tests.push(not ? (task) => !test(task) : test);
  }
  return tasks.filter((task) => tests.every((test) => test(task)));
}
