const NOBODY = 2;
// A game can have 100,000 moves, so the list shows only those near the current one.
const LISTED = 200;
const AUTOPLAY_MS = 1400;
const SWIPE_PX = 40;

const nodes = [];
for (const packed of data.nodes.split(" ")) {
  const [back, side, round, label, status, ...picture] = unpack(packed);
  const parent = nodes[nodes.length - back];
  const isMove = side !== NOBODY;
  const node = {
    parent, round, picture, isMove,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    number: parent ? parent.number + Number(isMove) : 0,
    isMain: !parent || (parent.isMain && parent.children.length === 0),
    label: texts[label],
    status: texts[status],
    comment: data.comments[nodes.length] || "",
  };
  if (parent) parent.children.push(node);
  nodes.push(node);
}

let current;
// From the start, through the current node, to the end of its line.
let line = [];
let autoplay = null;

function lineThrough(node) {
  const nodes = [];
  for (let earlier = node; earlier; earlier = earlier.parent) nodes.push(earlier);
  nodes.reverse();
  for (let later = node.children[0]; later; later = later.children[0]) nodes.push(later);
  return nodes;
}

const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function moveButton(node) {
  const button = element("button", node.label);
  if (node.isMove) button.prepend(element("small", `${node.number}.`), " ");
  button.classList.toggle("good", /[^?]!$/.test(node.label));
  button.classList.toggle("bad", /[^!]\?$|\?!$/.test(node.label));
  button.onclick = () => visit(node);
  return button;
}

function listMoves() {
  const list = byId("moves");
  const hadFocus = byId("notes").contains(document.activeElement);
  const first = Math.max(1, (Math.floor(current.depth / LISTED) - 1) * LISTED);
  const items = [];
  let round = 0;
  let here = null;
  for (const node of line.slice(first, first + 3 * LISTED)) {
    if (node.round !== round) items.push(element("h3", fill(words.round, node)));
    round = node.round;
    const button = moveButton(node);
    if (node === current) here = button;
    items.push(button);
    for (const other of node.parent.children.filter((other) => other !== node)) {
      const aside = moveButton(other);
      aside.classList.add("aside");
      items.push(aside);
    }
    if (node.comment) items.push(element("p", node.comment));
  }
  list.replaceChildren(...items);
  list.scrollTop = here ? here.offsetTop - list.clientHeight / 2 : 0;
  if (here) here.setAttribute("aria-current", "step");
  if (here && hadFocus) here.focus({ preventScroll: true });
}

function show(node) {
  current = node;
  if (line[node.depth] !== node) line = lineThrough(node);
  const last = line[line.length - 1];
  const count = fill(words.count, { number: node.number, last: last.number });
  draw(node.picture);
  byId("count").textContent = !node.parent ? words.start : node.isMove ? `${count} · ${node.label}` : count;
  byId("status").textContent = node.status;
  byId("comment").textContent = node.comment;
  byId("comment").hidden = !node.comment;
  byId("first").disabled = byId("previous").disabled = !node.parent;
  byId("next").disabled = byId("last").disabled = node === last;
  Object.assign(byId("slider"), { max: last.depth, value: node.depth });
  byId("history").hidden = !last.parent;
  byId("fork").hidden = node.children.length < 2;
  byId("main-line").hidden = last.isMain;
  listMoves();
  byId("choices").replaceChildren(...node.children.map(moveButton));
}

function setAutoplay(on) {
  clearInterval(autoplay);
  autoplay = on ? setInterval(autoStep, AUTOPLAY_MS) : null;
  byId("play").setAttribute("aria-pressed", on);
}

function autoStep() {
  show(line[current.depth + 1] || current);
  if (current.children.length === 0) setAutoplay(false);
}

function visit(node) {
  setAutoplay(false);
  if (node) show(node);
}

const actions = {
  first: () => visit(line[0]),
  previous: () => visit(current.parent),
  next: () => visit(line[current.depth + 1]),
  last: () => visit(line[line.length - 1]),
  play() {
    if (current.children.length === 0) show(line[0]);
    setAutoplay(autoplay === null);
  },
  "main-line"() {
    line = lineThrough(nodes[0]);
    let fork = current;
    while (!fork.isMain) fork = fork.parent;
    visit(fork);
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").oninput = (event) => visit(line[event.target.value]);

const keys = { Home: actions.first, ArrowLeft: actions.previous, ArrowRight: actions.next, End: actions.last };
document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};

let swipeStart = 0;
byId("board").onpointerdown = (event) => (swipeStart = event.clientX);
byId("board").onpointerup = (event) => {
  const swipe = event.clientX - swipeStart;
  if (Math.abs(swipe) > SWIPE_PX) (swipe < 0 ? actions.next : actions.previous)();
};

byId("plain").remove();
byId("controls").hidden = false;
show(nodes[data.opening]);
