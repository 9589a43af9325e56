// What a crossword and a word search share: the puzzle's data, the frame of the page, the clock and
// the solver's progress. The puzzle's text is only ever added to the page as text, never as markup.

/** @import { Puzzle, Run } from "./types.d.ts" */

/** The bytes that `src/print/play` mixed into the data. */
const SCRAMBLE = "crossedit";

/** @returns {Puzzle} */
function readPuzzle() {
  const scrambled = atob(document.body.dataset.puzzle ?? "");
  const bytes = Uint8Array.from(
    scrambled,
    (character, index) => character.charCodeAt(0) ^ SCRAMBLE.charCodeAt(index % SCRAMBLE.length),
  );
  return JSON.parse(new TextDecoder().decode(bytes));
}

export const puzzle = readPuzzle();

/**
 * A phrase in the puzzle's language, with `values` in its blanks.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function phrase(key, values = {}) {
  return puzzle.wording[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {number} square
 * @returns {{ row: number, col: number }}
 */
export function positionOf(square) {
  return { row: Math.floor(square / puzzle.cols), col: square % puzzle.cols };
}

/**
 * @param {number} row
 * @param {number} col
 * @returns {number | null} `null` outside the grid
 */
export function squareAt(row, col) {
  const isInside = row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols;
  return isInside ? row * puzzle.cols + col : null;
}

/** How each arrow key changes the row and the column. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * The nearest square that `isOpen` in the direction of an arrow key, or else `from` itself.
 * @param {number} from
 * @param {string} key
 * @param {(square: number) => boolean} isOpen
 * @returns {number}
 */
export function nextOpenSquare(from, key, isOpen) {
  const { row, col } = positionOf(from);
  const [down, right] = ARROWS[key];
  for (let steps = 1; ; steps++) {
    const square = squareAt(row + steps * down, col + steps * right);
    if (square === null) return from;
    if (isOpen(square)) return square;
  }
}

// Building elements

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} [children]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, children = []) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, [label]);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {Run[]} runs
 * @returns {HTMLElement[]}
 */
export function styled(runs) {
  return runs.map(({ text, bold, italic }) =>
    element("span", { class: `${bold ? "bold" : ""} ${italic ? "italic" : ""}` }, [text]),
  );
}

/**
 * A button that drops down a list of others.
 * @param {string} label
 * @param {HTMLButtonElement[]} choices
 * @returns {HTMLElement}
 */
export function menu(label, choices) {
  const summary = element("summary", {}, [label]);
  const made = element("details", { class: "menu" }, [summary, element("div", {}, choices)]);
  document.addEventListener("click", (event) => {
    if (event.target !== summary) made.open = false;
  });
  made.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    made.open = false;
    summary.focus();
  });
  return made;
}

/**
 * The grid's squares in rows, for the eye and for a screen reader.
 * @param {"table" | "grid"} role
 * @param {HTMLElement[]} cells
 * @returns {HTMLElement}
 */
export function gridOf(role, cells) {
  const rows = Array.from({ length: puzzle.rows }, (_, row) =>
    element("div", { role: "row" }, cells.slice(row * puzzle.cols, (row + 1) * puzzle.cols)),
  );
  return element("div", { role, class: "grid", "aria-label": puzzle.title }, rows);
}

/**
 * @param {string} name
 * @param {HTMLElement} list
 * @returns {HTMLElement}
 */
export function namedList(name, list) {
  return element("section", { "aria-label": name }, [element("h2", {}, [name]), list]);
}

// Progress

const STORAGE_KEY = `crossedit:${puzzle.id}`;

/** @returns {Record<string, unknown>} */
function readProgress() {
  try {
    return Object(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return {};
  }
}

const progress = readProgress();

/**
 * A list that was kept, with `fallback` in place of anything that is missing or damaged.
 * @template {string} Item
 * @param {string} name
 * @param {number} length
 * @param {Item} fallback
 * @returns {Item[]}
 */
export function recall(name, length, fallback) {
  const kept = progress[name];
  const items = /** @type {Item[]} */ (Array.isArray(kept) ? kept : []);
  return Array.from({ length }, (_, index) => (typeof items[index] === "string" ? items[index] : fallback));
}

/** @param {Record<string, unknown>} values */
export function keep(values) {
  Object.assign(progress, values);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
  } catch {
    // A browser may forbid storage. The puzzle can still be solved in one sitting.
  }
}

// The clock

const clock = element("span", { class: "clock", role: "timer" });
let seconds = Number(progress.seconds) || 0;

/** @returns {string} such as "4:07" or "1:04:07" */
function elapsed() {
  const twoDigits = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

function tick() {
  if (document.hidden || document.body.classList.contains("solved")) return;
  seconds += 1;
  clock.textContent = elapsed();
  keep({ seconds });
}

// Messages

const statusLine = element("p", { class: "status", role: "status" });

/** @param {string} text */
export function say(text) {
  statusLine.textContent = text;
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} content
 * @param {HTMLButtonElement[]} buttons Each of them closes the dialog before it acts.
 */
function showDialog(heading, content, buttons) {
  const row = element("div", { class: "buttons" }, buttons);
  const dialog = element("dialog", { "aria-label": heading }, [element("h2", {}, [heading]), ...content, row]);
  row.addEventListener("click", () => dialog.close(), { capture: true });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * A button that asks `question` before it acts.
 * @param {string} label
 * @param {string} question
 * @param {() => void} action
 * @returns {HTMLButtonElement}
 */
export function carefulButton(label, question, action) {
  const choices = () => [button(phrase("cancel"), () => {}), button(label, action, { class: "primary" })];
  return button(label, () => showDialog(question, [], choices()));
}

/**
 * @param {number} helped How many letters or words were revealed.
 * @param {HTMLElement[]} [reward]
 */
export function congratulate(helped, reward = []) {
  const facts = [phrase("time", { time: elapsed() })];
  if (helped > 0) facts.push(phrase("helped", { count: helped }));
  const close = button(phrase("close"), () => {}, { class: "primary" });
  showDialog(phrase("solved"), [...reward, element("p", {}, [facts.join(" · ")])], [close]);
  say(phrase("solved"));
}

// The frame

/**
 * Puts a game on the page, and starts the clock.
 * @param {object} parts
 * @param {string} parts.kind A class of the style sheet.
 * @param {HTMLElement[]} parts.tools
 * @param {HTMLElement} parts.prompt What stands above the grid.
 * @param {HTMLElement[]} parts.board The grid, and whatever lies over it.
 * @param {HTMLElement[]} parts.lists
 * @param {() => void} parts.restart
 */
export function show({ kind, tools, prompt, board, lists, restart }) {
  const restartButton = carefulButton(phrase("restart"), phrase("ask_restart"), () => {
    seconds = 0;
    clock.textContent = elapsed();
    keep({ seconds });
    say("");
    restart();
  });
  const header = element("header", {}, [
    element("div", {}, [
      element("h1", { dir: "auto" }, [puzzle.title]),
      element("p", { class: "byline", dir: "auto" }, [puzzle.byline]),
    ]),
    element("div", { class: "tools" }, [...tools, restartButton, clock]),
    element("p", { class: "notes", dir: "auto" }, [puzzle.notes]),
  ]);
  const frame = element("div", { class: "frame" }, [element("div", { class: "board" }, board)]);
  const main = element("main", {}, [
    element("div", { class: "play" }, [prompt, frame, statusLine]),
    element("div", { class: "lists" }, lists),
  ]);
  document.body.classList.add(kind);
  document.body.style.setProperty("--cols", String(puzzle.cols));
  document.body.style.setProperty("--rows", String(puzzle.rows));
  document.body.append(header, main, element("footer", { dir: "auto" }, [puzzle.copyright]));
  clock.textContent = elapsed();
  setInterval(tick, 1000);
}
