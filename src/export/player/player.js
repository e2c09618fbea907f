const { data, steps, pictures } = JSON.parse(byId("data").textContent);
const { texts } = pictures;
const { words } = data;

// A still with a new caption stays long enough to be read.
const CAPTION_MS = 1100;
const STILL_MS = 260;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

function unpack(text) {
  const numbers = [];
  let number = 0;
  let weight = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    number += (digit % 32) * weight;
    weight *= 32;
    if (digit < 32) {
      numbers.push(number);
      [number, weight] = [0, 1];
    }
  }
  return numbers;
}

const parts = pictures.parts.split(" ").map((part) => unpack(part).map((fragment) => pictures.fragments[fragment]).join(""));

function resultOf(step) {
  const [caption, standing, ...picture] = unpack(step.result);
  return { caption, standing, picture };
}

function stillsOf(step) {
  const stills = step.stills.map(unpack).map(([caption, ...picture]) => ({ caption, picture }));
  return [...stills, resultOf(step)];
}

function show({ caption, standing, picture }) {
  byId("layer").innerHTML = picture.map((part) => parts[part]).join("");
  byId("caption").textContent = texts[caption];
  if (standing !== undefined) byId("standing").textContent = texts[standing];
}

// What is being played: the stills to come, and what to do in place of showing the last.
let playing = null;
let timer = null;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;

function play(stills, done) {
  stop();
  playing = { stills, done };
  advance();
}

function advance() {
  const still = playing.stills.shift();
  if (playing.stills.length === 0) return playing.done();
  const isNews = texts[still.caption] !== byId("caption").textContent;
  show(still);
  timer = setTimeout(advance, isNews ? CAPTION_MS : STILL_MS);
}

function stop() {
  clearTimeout(timer);
  playing = null;
}

// Text from the game only ever goes in through textContent.
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

