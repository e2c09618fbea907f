const { pages, fragments } = JSON.parse(byId("data").textContent);
const entries = [...document.querySelectorAll("summary")];

// From 1, or 0 for the contents.
let shown = 0;

function show(number) {
  const entry = entries[shown - 1];
  shown = pages[number - 1] ? number : 0;
  document.querySelector("iframe")?.remove();
  byId("contents").hidden = shown > 0;
  byId("reader").hidden = shown === 0;
  if (shown === 0) return entry?.focus();

  byId("place").textContent = `${shown} / ${pages.length}`;
  byId("earlier").disabled = shown === 1;
  byId("later").disabled = shown === pages.length;
  const frame = document.createElement("iframe");
  frame.title = entries[shown - 1].firstChild.textContent;
  frame.srcdoc = pages[shown - 1].map((fragment) => fragments[fragment]).join("");
  frame.onload = () => frame.focus();
  // The game has not seen the tap that opened it, and would take the second of two for a first.
  frame.style.pointerEvents = "none";
  setTimeout(() => (frame.style.pointerEvents = ""), DOUBLE_TAP_MS);
  byId("reader").append(frame);
}

// The address holds the number, so that the browser's Back button and a reload work.
const numberInAddress = () => Number(location.hash.slice(1));
window.onhashchange = () => numberInAddress() !== shown && show(numberInAddress());

function goTo(number) {
  show(number);
  location.hash = number;
}

entries.forEach((entry, index) => {
  entry.onclick = (event) => {
    event.preventDefault();
    goTo(index + 1);
  };
});
byId("all").onclick = () => goTo(0);
byId("earlier").onclick = () => goTo(shown - 1);
byId("later").onclick = () => goTo(shown + 1);
show(numberInAddress());
