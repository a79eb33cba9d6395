// A plan as a graph with one step to a line. A step holds its lane until the last step that needs it.

const STEP = 26;
const LANE = 18;

function planGraph(steps) {
  const lastNeeded = steps.map((_, at) => at);
  steps.forEach(([, , after], at) => after.forEach((earlier) => (lastNeeded[earlier] = at)));
  const heldUntil = [];
  const lanes = steps.map((_, at) => {
    const free = heldUntil.findIndex((until) => until <= at);
    const lane = free < 0 ? heldUntil.length : free;
    heldUntil[lane] = lastNeeded[at];
    return lane;
  });
  const x = (at) => (lanes[at] + 0.5) * LANE;
  const y = (at) => (at + 0.5) * STEP;
  const edges = steps.flatMap(([, , after], to) =>
    after.map((from) => svg("path", { d: `M${x(from)} ${y(from)}V${y(to) - STEP / 2}Q${x(from)} ${y(to)} ${x(to)} ${y(to)}` })),
  );
  const dots = steps.map(([sort], at) => svg("circle", { class: sort, cx: x(at), cy: y(at), r: 5 }));
  const lines = steps.map(([sort, label]) =>
    html("li", { title: label }, html("span", { class: `sort ${sort}` }, sort), label),
  );
  const drawing = svg("svg", { width: heldUntil.length * LANE, height: steps.length * STEP }, edges, dots);
  return html("div", { class: "plan", style: `--step: ${STEP}px` }, drawing, html("ol", {}, lines));
}
