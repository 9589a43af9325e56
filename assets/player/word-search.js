// Solving a word search. A word is claimed by its two ends: by a drag, two taps, or the keyboard.

import {
  ARROWS,
  button,
  carefulButton,
  congratulate,
  element,
  gridOf,
  keep,
  menu,
  namedList,
  nextOpenSquare,
  phrase,
  positionOf,
  puzzle,
  recall,
  say,
  show,
  squareAt,
} from "./page.js";

/** @import { Place, WordSearch } from "./types.d.ts" */
/** @typedef {"" | "found" | "revealed"} Status */

const { letters, words, listName, ways, messageName, message, messageSquares } = /** @type {WordSearch} */ (
  puzzle.game
);
const isOpen = (/** @type {number} */ square) => letters[square] !== null;

/** How far round the colour wheel each word is from the last. The golden angle keeps neighbours apart. */
const HUE_STEP = 137.5;
const FIRST_HUE = 205;
const hueOf = (/** @type {number} */ word) => String(FIRST_HUE + word * HUE_STEP);

// State

let statuses = recall("words", words.length, /** @type {Status} */ (""));
/** Which of its places each word was found at. */
const placesFound = words.map(() => 0);
/** The end that was chosen first, while the other is awaited. @type {number | null} */
let anchor = null;
/** The press that is going on. @type {{ from: number, to: number } | null} */
let drag = null;

const isSolved = () => statuses.every((status) => status !== "");

// Claiming words

/**
 * @param {[number, number]} pair
 * @param {number} one
 * @param {number} other
 */
function joins([first, last], one, other) {
  return (first === one && last === other) || (first === other && last === one);
}

/**
 * @param {Place} place
 * @returns {[number, number]}
 */
function endsOf({ strokes }) {
  return [strokes[0][0], strokes[strokes.length - 1][1]];
}

/**
 * Marks every word that has these two ends, as STAR and RATS may.
 * @param {number} one
 * @param {number} other
 * @returns {boolean} Whether there is one.
 */
function claim(one, other) {
  const claimed = [];
  for (const [index, { word, places }] of words.entries()) {
    const place = places.findIndex((place) => joins(endsOf(place), one, other));
    if (place < 0) continue;
    statuses[index] ||= "found";
    placesFound[index] = place;
    claimed.push(word);
  }
  if (claimed.length > 0) say(phrase("found", { word: claimed.join(", ") }));
  return claimed.length > 0;
}

/**
 * A tap, or Enter. Choosing the same square twice lets go of it.
 * @param {number} square
 */
function choose(square) {
  if (anchor === null) {
    anchor = square;
    say(phrase("choose_end"));
    return;
  }
  if (!claim(anchor, square)) say(anchor === square ? "" : phrase("no_word"));
  anchor = null;
}

/**
 * A word that wraps can be dragged piece by piece: the first piece leaves its start waiting for the last.
 * @param {number} from
 * @param {number} to
 */
function finishDrag(from, to) {
  const waiting = anchor;
  anchor = null;
  const straight = straightened(from, to);
  if (claim(from, to) || claim(from, straight)) return;
  if (waiting !== null && claim(waiting, straight)) return;
  const isPiece = (/** @type {Place} */ { strokes }) => strokes.some((stroke) => joins(stroke, from, straight));
  if (words.some(({ places }) => places.some(isPiece))) {
    anchor = waiting ?? from;
    say(phrase("choose_end"));
  } else {
    say(phrase("no_word"));
  }
}

/**
 * The square nearest to `to` on one of the eight lines from `from`, since a finger wanders.
 * @param {number} from
 * @param {number} to
 * @returns {number}
 */
function straightened(from, to) {
  const start = positionOf(from);
  const down = positionOf(to).row - start.row;
  const right = positionOf(to).col - start.col;
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(down, right) / eighth) * eighth;
  const length = Math.max(Math.abs(down), Math.abs(right));
  const row = start.row + length * Math.round(Math.sin(angle));
  const col = start.col + length * Math.round(Math.cos(angle));
  return squareAt(row, col) ?? to;
}

/** @param {number} most How many of the words that are left to reveal. */
function reveal(most) {
  const left = [...words.keys()].filter((index) => statuses[index] === "");
  for (const index of left.slice(0, most)) {
    statuses[index] = "revealed";
    say(`${words[index].word}: ${phrase("revealed")}`);
  }
}

function restart() {
  statuses = words.map(() => "");
  anchor = null;
}

// Elements

const cells = letters.map((letter) =>
  letter === null
    ? element("div", { role: "gridcell", class: "square void" })
    : element("div", { role: "gridcell", class: "square", tabindex: "-1" }, [letter]),
);
const grid = gridOf("grid", cells);
const highlights = element("div", { class: "highlights", "aria-hidden": "true" });
const items = words.map(() => element("li", { dir: "auto" }));
const counter = element("span", { class: "counter" });
const secret = element("p", { class: "secret", dir: "auto" });

/** The one square that Tab stops at. */
let focused = letters.findIndex((letter) => letter !== null);
cells[focused].tabIndex = 0;

/** @param {number} square */
function focus(square) {
  cells[focused].tabIndex = -1;
  focused = square;
  cells[focused].tabIndex = 0;
  cells[focused].focus();
}

function makeLists() {
  const hasClues = words.some(({ clue }) => clue !== null);
  const list = namedList(listName, element("ul", { class: hasClues ? "hunt with-clues" : "hunt" }, items));
  list.querySelector("h2")?.append(counter);
  return message === null ? [list] : [list, namedList(messageName, secret)];
}

// The pointer and the keyboard

/**
 * @param {PointerEvent} event
 * @returns {number} The square under the pointer, or the nearest if it has left the grid.
 */
function squareUnder({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  const index = (/** @type {number} */ share, /** @type {number} */ count) =>
    Math.min(Math.max(Math.floor(share * count), 0), count - 1);
  const row = index((clientY - box.top) / box.height, puzzle.rows);
  return row * puzzle.cols + index((clientX - box.left) / box.width, puzzle.cols);
}

grid.addEventListener("pointerdown", (event) => {
  const square = squareUnder(event);
  if (event.button !== 0 || !event.isPrimary || !isOpen(square)) return;
  grid.setPointerCapture(event.pointerId);
  drag = { from: square, to: square };
  drawHighlights();
});

grid.addEventListener("pointermove", (event) => {
  if (drag === null || drag.to === squareUnder(event)) return;
  drag.to = squareUnder(event);
  drawHighlights();
});

grid.addEventListener("pointerup", () => {
  if (drag === null) return;
  const { from, to } = drag;
  drag = null;
  act(from === to ? () => choose(to) : () => finishDrag(from, to));
});

grid.addEventListener("pointercancel", () => {
  drag = null;
  drawHighlights();
});

grid.addEventListener("keydown", (event) => {
  const square = cells.indexOf(/** @type {HTMLDivElement} */ (event.target));
  if (event.key in ARROWS) focus(nextOpenSquare(square, event.key, isOpen));
  else if (event.key === "Enter" || event.key === " ") act(() => choose(square));
  else if (event.key === "Escape" && anchor !== null) act(() => choose(anchor ?? square));
  else return;
  event.preventDefault();
});

// A grid that is wider than the screen must scroll under a finger, so its words are tapped, not dragged.
new ResizeObserver(() => {
  grid.classList.toggle("scrolls", grid.offsetWidth > document.documentElement.clientWidth);
}).observe(document.body);

// Drawing

/**
 * A band from the middle of one square to the middle of another.
 * @param {[number, number]} stroke
 * @param {[number, number]} step Its direction, which a band of one square does not show.
 * @returns {HTMLElement}
 */
function band([from, to], [down, right]) {
  const start = positionOf(from);
  const end = positionOf(to);
  const made = element("div", { class: "band" });
  made.style.setProperty("--row", String(start.row));
  made.style.setProperty("--col", String(start.col));
  made.style.setProperty("--length", String(Math.hypot(end.row - start.row, end.col - start.col)));
  made.style.rotate = `${Math.atan2(down, right)}rad`;
  return made;
}

/**
 * @param {number} word
 * @returns {HTMLElement[]} An end is square where the word goes on from the other side of the grid.
 */
function bandsOf(word) {
  const { strokes, step } = words[word].places[placesFound[word]];
  return strokes.map((stroke, index) => {
    const made = band(stroke, step);
    made.style.setProperty("--hue", hueOf(word));
    made.classList.toggle("open-start", index > 0);
    made.classList.toggle("open-end", index < strokes.length - 1);
    return made;
  });
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {HTMLElement}
 */
function pendingBand(from, to) {
  const start = positionOf(from);
  const end = positionOf(to);
  const made = band([from, to], [end.row - start.row, end.col - start.col]);
  made.classList.add("pending");
  return made;
}

function drawHighlights() {
  const bands = [...words.keys()].filter((word) => statuses[word] !== "").flatMap(bandsOf);
  if (anchor !== null) bands.push(pendingBand(anchor, anchor));
  if (drag !== null) bands.push(pendingBand(drag.from, straightened(drag.from, drag.to)));
  highlights.replaceChildren(...bands);
}

function drawList() {
  for (const [index, { word, clue }] of words.entries()) {
    const isDone = statuses[index] !== "";
    const shown = isDone ? element("s", { "aria-label": phrase("found", { word }) }, [word]) : word;
    items[index].style.setProperty("--hue", hueOf(index));
    if (clue === null) items[index].replaceChildren(shown);
    else items[index].replaceChildren(clue, " ", isDone ? shown : "");
  }
  counter.textContent = `${statuses.filter((status) => status !== "").length} / ${words.length}`;
}

function draw() {
  const solved = isSolved();
  document.body.classList.toggle("solved", solved);
  for (const [square, cell] of cells.entries()) cell.ariaSelected = square === anchor ? "true" : null;
  for (const square of messageSquares) cells[square].classList.toggle("in-message", solved);
  secret.textContent = solved ? message : (message ?? "").replace(/[\p{L}\p{N}]\p{M}*/gu, "_");
  drawHighlights();
  drawList();
}

/** @param {() => void} action */
function act(action) {
  const wasSolved = isSolved();
  action();
  keep({ words: statuses });
  draw();
  if (wasSolved || !isSolved()) return;
  const reward = message === null ? [] : [element("p", { class: "secret", dir: "auto" }, [message])];
  congratulate(statuses.filter((status) => status === "revealed").length, reward);
}

const revealWord = button(phrase("word"), () => act(() => reveal(1)));
const revealAll = carefulButton(phrase("everything"), phrase("ask_reveal"), () => act(() => reveal(words.length)));
show({
  kind: "word-search",
  tools: [menu(phrase("reveal"), [revealWord, revealAll])],
  prompt: element("p", { class: "task" }, [element("span", {}, [phrase("how_to_search")]), " ", ways]),
  board: [highlights, grid],
  lists: makeLists(),
  restart: () => act(restart),
});
draw();
