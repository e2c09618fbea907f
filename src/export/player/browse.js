// A game can have 100,000 moves, so the list shows only those near the current one.
const LISTED = 200;
const BETWEEN_MOVES_MS = 2000;
const SWIPE_PX = 40;

// Each step becomes a node of the game's tree.
data.nodes.split(" ").forEach((packed, index) => {
  const [back, isMove, round, ...said] = unpack(packed);
  const [label, status, before, comment, after] = said.map((text) => texts[text]);
  const parent = back > 0 ? steps[index - back] : null;
  Object.assign(steps[index], {
    parent, isMove, round, label, status, before, comment, after,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    number: parent ? parent.number + isMove : 0,
    isGame: !parent || (parent.isGame && parent.children.length === 0),
  });
  parent?.children.push(steps[index]);
});

const [root] = steps;
let current;
let playsOn = false;

// From the start, through a node, to the end of its line.
function lineThrough(node) {
  const line = [];
  for (let earlier = node; earlier; earlier = earlier.parent) line.push(earlier);
  line.reverse();
  for (let later = node.children[0]; later; later = later.children[0]) line.push(later);
  return line;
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

const remark = (words) => (words ? [Object.assign(element("p", words), { dir: "auto" })] : []);

// A move that could have been played instead, with any words that lead up to it.
function alternative(node) {
  const aside = element("span", node.before && `${node.before} `);
  aside.append(moveButton(node));
  return aside;
}

function listMoves(line) {
  const hadFocus = byId("moves").contains(document.activeElement);
  const first = Math.max(1, (Math.floor(current.depth / LISTED) - 1) * LISTED);
  const items = first === 1 ? remark(root.comment) : [];
  let round = 0;
  let here = null;
  for (const node of line.slice(first, first + 3 * LISTED)) {
    if (node.round !== round) items.push(element("h3", fill(words.round, node)));
    round = node.round;
    const button = moveButton(node);
    if (node === current) here = button;
    const others = node.parent.children.filter((other) => other !== node).map(alternative);
    items.push(...remark(node.before), button, ...remark(node.comment), ...others, ...remark(node.after));
  }
  byId("moves").replaceChildren(...items);
  // The move goes to the top, so that its comment shows under it.
  byId("pane").scrollTop = here ? (current.before ? here.previousSibling : here).offsetTop : 0;
  here?.setAttribute("aria-current", "step");
  if (hadFocus) here?.focus({ preventScroll: true });
}

// Sets everything but the board and its caption.
function goTo(node) {
  current = node;
  const line = lineThrough(node);
  const count = fill(words.count, { number: node.number, last: line[line.length - 1].number });
  byId("count").textContent = node === root ? words.start : node.isMove ? `${count} · ${node.label}` : "";
  byId("status").textContent = "";
  byId("aside").hidden = node.isGame;
  byId("first").disabled = byId("previous").disabled = node === root;
  byId("next").disabled = byId("last").disabled = node.children.length === 0;
  listMoves(line);
}

function rest() {
  stop();
  show(resultOf(current));
  byId("status").textContent = current.status;
  setPlayingOn(playsOn && current.children.length > 0);
  if (playsOn) timer = setTimeout(playNext, BETWEEN_MOVES_MS);
}

function playNext() {
  goTo(current.children[0]);
  if (wantsStillness) rest();
  else play(stillsOf(current), rest);
}

function setPlayingOn(on) {
  playsOn = on;
  byId("play").setAttribute("aria-pressed", on);
}

function visit(node) {
  setPlayingOn(false);
  goTo(node);
  rest();
}

const actions = {
  first: () => visit(root),
  previous: () => visit(current.parent ?? root),
  last: () => visit(lineThrough(current).pop()),
  next() {
    setPlayingOn(false);
    if (current.children.length > 0) playNext();
    else rest();
  },
  play() {
    if (playsOn || root.children.length === 0) return visit(current);
    if (current.children.length === 0) visit(root);
    setPlayingOn(true);
    if (!playing) playNext();
  },
  back: () => visit(lineThrough(current).filter((node) => node.isGame).pop()),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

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
  else playing?.done();
};

byId("plain").remove();
byId("moves").hidden = byId("controls").hidden = false;
document.body.classList.add("browsing");
visit(steps[data.opening]);
