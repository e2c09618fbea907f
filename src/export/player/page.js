"use strict";
const byId = (id) => document.getElementById(id);

// A second tap so soon after the first, and so near it, is part of the same one.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 28;

// The first tap may have put another button under the finger. Only a button that is there to be
// pressed again and again takes the second.
let lastTap = null;
document.addEventListener("click", (event) => {
  if (event.detail === 0 || event.target.closest(".repeats")) return;
  const tap = { x: event.clientX, y: event.clientY, time: performance.now() };
  const isNear = lastTap && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX;
  if (isNear && tap.time - lastTap.time < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}, true);

