// Half a fingertip. A tap goes to the nearest spot within this that can be tapped.
const REACH_PX = 24;
const BUTTONS = ["pause", "skip", "stop", "retry", "hint", "back", "watch", "restart"];

const { spots } = data;
steps.forEach((step, index) => Object.assign(step, data.links[index]));
const start = steps[data.start];
const isPuzzle = byId("solution") !== null;

// The reader's moves so far, and the spots tapped towards the next.
let chosen = [];
let tapped = [];
// How many hints have been given for the move that is due.
let hintsGiven = 0;

// A step, and those that follow it by themselves.
function sequence(step) {
  const all = [step];
  while (step.then.go !== undefined) all.push((step = steps[step.then.go]));
  return all;
}

const lastOf = (list) => list[list.length - 1];
// The step whose result is on the board once the reader's first `count` moves have been seen.
const stepAfter = (count) => (count > 0 ? lastOf(sequence(chosen[count - 1])) : start);
const choices = () => (stepAfter(chosen.length).then.ask?.choices ?? []).map((id) => steps[id]);
const beginning = (taps) => choices().filter((step) => taps.every((tap, index) => step.taps[index] === tap));
const madeBy = (taps) => beginning(taps).find((step) => step.taps.length === taps.length);
const nextTaps = (taps) => [...new Set(beginning(taps).flatMap((step) => step.taps[taps.length] ?? []))].sort((a, b) => a - b);

function mark(spot, kind) {
  const [, x, y, radius] = spots[spot];
  return `<circle class="${kind}" cx="${x}" cy="${y}" r="${kind === "dot" ? radius * 0.4 : radius + 3}"/>`;
}

function choiceButton(spot) {
  const button = element("button", spots[spot][0]);
  button.onclick = () => tap(spot);
  return button;
}

// Sets everything but the board's picture.
function offer({ prompt = "", tone = "", buttons, live = [], hinted = [], send = false }) {
  const hadFocus = byId("notes").contains(document.activeElement);
  Object.assign(byId("prompt"), { textContent: prompt, className: tone, hidden: !prompt });
  for (const id of BUTTONS) byId(id).hidden = !buttons.includes(id);
  byId("pause").setAttribute("aria-pressed", false);
  byId("send").hidden = !send;
  byId("choices").hidden = live.length === 0;
  byId("choices").replaceChildren(...live.map(choiceButton));
  // A hole or a piece is ringed, and a free point dotted.
  const isFree = tapped.length > 0 || stepAfter(chosen.length).then.ask?.placing;
  const marks = live.map((spot) => mark(spot, isFree ? "dot" : "ring"));
  marks.push(...tapped.slice(-1).map((spot) => mark(spot, "chosen")), ...hinted.map((spot) => mark(spot, "hinted")));
  byId("marks").innerHTML = marks.join("");
  const focus = document.activeElement;
  if (hadFocus && (focus === document.body || focus.offsetParent === null)) {
    byId(buttons.includes("skip") ? "skip" : send ? "copy" : "prompt").focus({ preventScroll: true });
  }
}

// Shows where the reader's moves and taps have led, and what can be done there.
function rest() {
  stop();
  const here = stepAfter(chosen.length);
  const partial = tapped.length > 0 && madeBy(tapped);
  show(resultOf(partial || here));
  const remarks = chosen.length > 0 ? sequence(lastOf(chosen)) : [start];
  const remark = remarks.map((step) => texts[step.remark]).filter(Boolean).join(" ");
  const withRemark = (text) => [remark, text].filter(Boolean).join("\n");
  const watch = chosen.length > 0 || (!isPuzzle && data.film !== data.start) ? ["watch"] : [];
  const back = chosen.length > 0 ? [isPuzzle ? "restart" : "back"] : [];

  if (tapped.length > 0) {
    const buttons = partial ? ["stop", "back"] : ["back"];
    offer({ prompt: partial ? words.further : words.where, buttons, live: nextTaps(tapped) });
  } else if (here.then.ask) {
    const { prompt, hints } = here.then.ask;
    const [hint, hinted] = hints[hintsGiven - 1] ?? [];
    const buttons = [...(hintsGiven < hints.length ? ["hint"] : []), ...back, ...watch];
    const tone = isPuzzle && remark && !hinted ? "good" : "";
    offer({ prompt: hinted ? texts[hint] : withRemark(texts[prompt]), tone, buttons, live: nextTaps([]), hinted });
  } else if (here.then === "retry") {
    offer({ prompt: remark, tone: "bad", buttons: ["retry", ...watch] });
  } else if (here.then === "solved") {
    offer({ prompt: withRemark(words.solved), tone: "good", buttons: [...back, ...watch] });
  } else if (here.then === "send") {
    offer({ prompt: remark, buttons: [...back, ...watch], send: true });
    const line = byId("line");
    line.value = [data.prefix, ...chosen.map((step) => step.move)].join(" ");
    line.style.height = "auto";
    line.style.height = `${line.scrollHeight + 2}px`;
  } else {
    offer({ prompt: remark, buttons: watch });
  }
  if (!here.then.ask) byId("buttons").scrollIntoView({ block: "nearest" });
}

function perform(stills, done) {
  [tapped, hintsGiven] = [[], 0];
  offer({ buttons: ["pause", "skip"] });
  byId("board").scrollIntoView({ block: "nearest" });
  play(stills, done);
}

function choose(step) {
  chosen.push(step);
  perform(sequence(step).flatMap(stillsOf), rest);
}

function tap(spot) {
  // A tap on another piece starts afresh from that.
  const taps = [[...tapped, spot], [spot]].find((taps) => beginning(taps).length > 0) ?? [];
  if (taps.length > 0 && nextTaps(taps).length === 0) return choose(madeBy(taps));
  tapped = taps;
  rest();
}

// The last turn, or a puzzle's solution.
function playFilm() {
  const film = sequence(steps[data.film]);
  chosen = [];
  perform(film.flatMap(stillsOf), !isPuzzle ? rest : () => {
    stop();
    show(resultOf(lastOf(film)));
    offer({ buttons: ["watch", "restart"] });
  });
}

async function copy() {
  const line = byId("line");
  line.focus({ preventScroll: true });
  line.setSelectionRange(0, line.value.length);
  // A page that is opened from a file may be given only the older of the two ways.
  const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(line.value).then(() => true, () => false));
  const prompt = { textContent: copied ? words.copied : words.uncopied, className: copied ? "good" : "bad", hidden: false };
  Object.assign(byId("prompt"), prompt);
  if (copied) byId("copy").focus({ preventScroll: true });
}

function takeBack() {
  if (tapped.length > 0) tapped = [];
  else chosen.pop();
  rest();
}

const actions = {
  copy,
  back: takeBack,
  retry: takeBack,
  hint() {
    hintsGiven += 1;
    rest();
  },
  skip: () => playing.done(),
  stop() {
    chosen.push(madeBy(tapped));
    tapped = [];
    perform(sequence(lastOf(chosen)).flatMap(stillsOf).slice(lastOf(chosen).stills.length), rest);
  },
  pause() {
    const pauses = byId("pause").getAttribute("aria-pressed") === "false";
    byId("pause").setAttribute("aria-pressed", pauses);
    if (pauses) clearTimeout(timer);
    else advance();
  },
  watch() {
    if (chosen.length === 0) return playFilm();
    perform([resultOf(stepAfter(chosen.length - 1)), ...sequence(lastOf(chosen)).flatMap(stillsOf)], rest);
  },
  restart() {
    [chosen, tapped, hintsGiven] = [[], [], 0];
    byId("solution").open = false;
    rest();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

byId("board").onclick = (event) => {
  if (playing) return playing.done();
  if (byId("choices").hidden) return;
  const toScreen = byId("layer").getScreenCTM();
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const distance = (spot) => Math.hypot(spots[spot][1] - at.x, spots[spot][2] - at.y);
  const [nearest] = [...nextTaps(tapped), ...nextTaps([])].sort((a, b) => distance(a) - distance(b));
  const reach = Math.max(REACH_PX / toScreen.a, 1.4 * spots[nearest][3]);
  tap(distance(nearest) <= reach ? nearest : null);
};
byId("solution")?.addEventListener("toggle", (event) => (event.target.open ? playFilm() : actions.restart()));

// The marks lie on the wood, under the seeds and pieces.
byId("layer").insertAdjacentHTML("beforebegin", '<g id="marks"></g>');
byId("plain").remove();
byId("buttons").hidden = false;
if (isPuzzle || data.film === data.start || wantsStillness) rest();
else playFilm();
