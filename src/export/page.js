"use strict";
const byId = (id) => document.getElementById(id);
const { data, pictures } = JSON.parse(byId("data").textContent);
const { texts } = pictures;
const { words } = data;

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

function draw(picture) {
  byId("layer").innerHTML = picture.map((part) => parts[part]).join("");
}

// Text from the game only ever goes in through textContent.
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

