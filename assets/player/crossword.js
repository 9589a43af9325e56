// Solving a crossword. Every action changes the state below, and then calls `update`.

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
  styled,
} from "./page.js";

/** @import { Crossword, Direction } from "./types.d.ts" */
/** @typedef {"" | "wrong" | "revealed"} Verdict */

const { squares, entries, listNames, bankName, bank, task, spellings } = /** @type {Crossword} */ (puzzle.game);
const has = (/** @type {number} */ square, /** @type {string} */ mark) => squares[square].marks.includes(mark);
const isOpen = (/** @type {number} */ square) => has(square, "open");
const openSquares = [...squares.keys()].filter(isOpen);

/** The entries through each square. @type {Partial<Record<Direction, number>>[]} */
const entriesAt = squares.map(() => ({}));
for (const [index, entry] of entries.entries()) {
  for (const square of entry.squares) entriesAt[square][entry.direction] = index;
}

const segmenter = new Intl.Segmenter();

/**
 * @param {string} text
 * @returns {string[]} Its letters, each with its accents.
 */
function graphemes(text) {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

// State

let letters = recall("letters", squares.length, /** @type {string} */ (""));
let verdicts = recall("verdicts", squares.length, /** @type {Verdict} */ (""));
/** @type {{ square: number, direction: Direction }} */
let cursor = { square: entries[0].squares[0], direction: entries[0].direction };
/** Whether letters go into one square, rather than one each. */
let isInRebus = false;

const letterAt = (/** @type {number} */ square) => (has(square, "given") ? squares[square].answer : letters[square]);
const isEmpty = (/** @type {number} */ square) => letterAt(square) === "";

/**
 * A rebus also takes its first letter alone, and a square that has no answer takes anything.
 * @param {number} square
 */
function isRight(square) {
  const { answer } = squares[square];
  if (answer === "") return !isEmpty(square);
  return letterAt(square) === answer || letterAt(square) === graphemes(answer)[0];
}

const isSolved = () => openSquares.every(isRight);

/** @returns {number | undefined} A square can be in no entry. */
function currentEntry() {
  return entriesAt[cursor.square][cursor.direction];
}

/** @returns {number[]} The squares of the current answer, through any linked entries. */
function currentSquares() {
  const entry = currentEntry();
  return entry === undefined ? [cursor.square] : entries[entry].chain.flatMap((link) => entries[link].squares);
}

// Moving

/**
 * @param {number} square
 * @param {Direction} wanted Taken unless only the other direction has an entry there.
 */
function moveTo(square, wanted) {
  const other = wanted === "across" ? "down" : "across";
  const mustTurn = !(wanted in entriesAt[square]) && other in entriesAt[square];
  cursor = { square, direction: mustTurn ? other : wanted };
}

function turn() {
  moveTo(cursor.square, cursor.direction === "across" ? "down" : "across");
}

/** @param {number} index */
function goToEntry(index) {
  const entry = entries[index];
  moveTo(entry.squares.find(isEmpty) ?? entry.squares[0], entry.direction);
}

/** @param {1 | -1} step */
function goToNextEntry(step) {
  goToEntry(((currentEntry() ?? 0) + step + entries.length) % entries.length);
}

/**
 * One square along the current answer, if it goes on.
 * @param {1 | -1} step
 */
function stepAlong(step) {
  const index = currentEntry();
  if (index === undefined) return;
  const { chain, squares: own, direction } = entries[index];
  const next = own[own.indexOf(cursor.square) + step];
  const link = entries[chain[chain.indexOf(index) + step]];
  if (next !== undefined) moveTo(next, direction);
  else if (link) moveTo(link.squares[step > 0 ? 0 : link.squares.length - 1], link.direction);
}

/**
 * An arrow across the current direction first turns, if there is an entry to turn into.
 * @param {string} key
 */
function followArrow(key) {
  const direction = ARROWS[key][0] === 0 ? "across" : "down";
  const turns = direction !== cursor.direction && direction in entriesAt[cursor.square];
  moveTo(turns ? cursor.square : nextOpenSquare(cursor.square, key, isOpen), direction);
}

// Writing

/**
 * Letters that were given or revealed stay, and so does a finished puzzle.
 * @param {number} square
 * @param {string} text
 */
function write(square, text) {
  const isFixed = has(square, "given") || verdicts[square] === "revealed";
  if (isFixed || document.body.classList.contains("solved")) return;
  letters[square] = text;
  verdicts[square] = "";
}

/** The signs that this grid has besides letters and digits, such as `&`. */
const signs = new Set(squares.flatMap(({ answer }) => graphemes(answer)));

/**
 * @param {string} typed One grapheme.
 * @returns {string[]} What it puts into squares: nothing for most punctuation, and two letters for a German ä.
 */
function spell(typed) {
  const composed = typed.normalize();
  const spelt = spellings[composed] ?? composed.toUpperCase();
  return graphemes(spelt).filter((letter) => /[\p{L}\p{N}]/u.test(letter) || signs.has(letter));
}

/** @param {string} letter */
function type(letter) {
  write(cursor.square, isInRebus ? letters[cursor.square] + letter : letter);
  if (!isInRebus) stepAlong(1);
}

function backspace() {
  if (isInRebus) {
    write(cursor.square, graphemes(letters[cursor.square]).slice(0, -1).join(""));
    return;
  }
  if (letters[cursor.square] === "" || verdicts[cursor.square] === "revealed") stepAlong(-1);
  write(cursor.square, "");
}

function toggleRebus() {
  if (document.body.classList.contains("solved")) return;
  isInRebus = !isInRebus;
  if (!isInRebus) stepAlong(1);
}

/** @param {number[]} scope */
function check(scope) {
  const wrong = scope.filter((square) => !isEmpty(square) && !isRight(square));
  for (const square of wrong) verdicts[square] = "wrong";
  say(wrong.length > 0 ? phrase("mistakes", { count: wrong.length }) : phrase("nothing_wrong"));
}

/** @param {number[]} scope */
function reveal(scope) {
  for (const square of scope.filter((square) => !isRight(square) && squares[square].answer !== "")) {
    letters[square] = squares[square].answer;
    verdicts[square] = "revealed";
  }
}

function restart() {
  letters = squares.map(() => "");
  verdicts = squares.map(() => "");
  goToEntry(0);
}

// The keyboard
//
// An unseen text field lies over the current square, so that a phone offers its own keyboard. Such
// keyboards name no keys, and they rewrite what they have typed: k becomes か, or e becomes é. So the
// field's text is compared with what it was, and whatever was taken away is undone.

/** The field always starts with this, so that there is something for Backspace to delete. */
const PADDING = " ";

const field = element("input", {
  class: "typing",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "characters",
  spellcheck: "false",
  enterkeyhint: "next",
});

/**
 * Each grapheme in the field, with the cursor before it and the letters that it replaced.
 * @type {{ text: string, from: typeof cursor, replaced: [number, string][] }[]}
 */
let typed = [];

function resetField() {
  typed = [];
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

/** @param {string} text */
function takeGrapheme(text) {
  const from = cursor;
  /** @type {[number, string][]} */
  const replaced = [];
  if (text === " ") turn();
  for (const letter of spell(text)) {
    replaced.unshift([cursor.square, letters[cursor.square]]);
    type(letter);
  }
  typed.push({ text, from, replaced });
}

function followField() {
  say("");
  const isPadded = field.value.startsWith(PADDING);
  const now = graphemes(isPadded ? field.value.slice(PADDING.length) : field.value);
  const changed = typed.findIndex(({ text }, index) => text !== now[index]);
  for (const { from, replaced } of changed < 0 ? [] : typed.splice(changed).reverse()) {
    for (const [square, letter] of replaced) write(square, letter);
    cursor = from;
  }
  for (const text of now.slice(typed.length)) takeGrapheme(text);
  if (field.value === "") {
    backspace();
    resetField();
  }
  update();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOf({ key, shiftKey }) {
  const step = shiftKey ? -1 : 1;
  if (key in ARROWS) return () => followArrow(key);
  if (key === "Backspace") return backspace;
  if (key === "Delete") return () => write(cursor.square, "");
  if (key === " ") return turn;
  if (key === "Insert" || (isInRebus && (key === "Enter" || key === "Escape"))) return toggleRebus;
  if (key === "Enter") return () => goToNextEntry(step);
  // At either end of the clues Tab leaves the grid, so that the keyboard is never trapped.
  if (key === "Tab" && entries[(currentEntry() ?? 0) + step]) return () => goToNextEntry(step);
  const own = entries[currentEntry() ?? -1]?.squares ?? [cursor.square];
  if (key === "Home") return () => moveTo(own[0], cursor.direction);
  if (key === "End") return () => moveTo(own[own.length - 1], cursor.direction);
  return undefined;
}

/**
 * Runs anything but typing, and gives the keyboard back to the grid.
 * @param {() => void} action
 */
function act(action) {
  const before = cursor.square;
  say("");
  action();
  if (cursor.square !== before) isInRebus = false;
  resetField();
  field.focus({ preventScroll: true });
  update();
}

field.addEventListener("input", followField);
field.addEventListener("keydown", (event) => {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionOf(event);
  if (action) {
    event.preventDefault();
    act(action);
  } else if (event.key === "Escape") {
    document.querySelector("summary")?.focus();
  }
});

// Elements

const letterElements = squares.map(() => element("span", { class: "letter" }));
const cells = squares.map(({ marks, number }, square) => {
  const cell = element("div", { role: "cell", class: ["square", ...marks].join(" ") });
  if (!isOpen(square)) return cell;
  cell.append(element("span", { class: "number" }, [String(number ?? "")]), letterElements[square]);
  // Otherwise the press would take the focus from the field, and a phone would put its keyboard away.
  cell.addEventListener("mousedown", (event) => event.preventDefault());
  cell.addEventListener("click", () => {
    const turns = square === cursor.square && document.activeElement === field;
    act(turns ? turn : () => moveTo(square, cursor.direction));
  });
  return cell;
});

const clueItems = entries.map(({ number, clue, annotation }, index) => {
  const choose = button("", () => act(() => goToEntry(index)));
  const explanation = element("small", { class: "annotation" }, styled(annotation));
  choose.append(element("b", {}, [number]), element("span", { dir: "auto" }, [...styled(clue), explanation]));
  return element("li", {}, [choose]);
});

const bankItems = bank.map((word) => element("li", { dir: "auto" }, [word]));
const currentClue = element("p", { dir: "auto" });
const announcement = element("p", { class: "unseen", "aria-live": "polite" });
const rebusButton = button(phrase("rebus"), () => act(toggleRebus));

function makeTools() {
  const narrowChoices = (/** @type {(scope: number[]) => void} */ action) => [
    button(phrase("letter"), () => act(() => action([cursor.square]))),
    button(phrase("word"), () => act(() => action(currentSquares()))),
  ];
  const checkAll = button(phrase("everything"), () => act(() => check(openSquares)));
  const revealAll = carefulButton(phrase("everything"), phrase("ask_reveal"), () => act(() => reveal(openSquares)));
  const hasRebus = squares.some(({ answer }) => graphemes(answer).length > 1);
  return [
    menu(phrase("check"), [...narrowChoices(check), checkAll]),
    menu(phrase("reveal"), [...narrowChoices(reveal), revealAll]),
    ...(hasRebus ? [rebusButton] : []),
  ];
}

function makePrompt() {
  const previous = button("‹", () => act(() => goToNextEntry(-1)), { "aria-label": phrase("previous") });
  const next = button("›", () => act(() => goToNextEntry(1)), { "aria-label": phrase("next") });
  const prompt = element("div", { class: "prompt" }, [previous, currentClue, next]);
  prompt.addEventListener("mousedown", (event) => event.preventDefault());
  currentClue.addEventListener("click", () => act(turn));
  return prompt;
}

function makeLists() {
  const lists = [];
  for (const direction of /** @type {Direction[]} */ (["across", "down"])) {
    const items = clueItems.filter((_, index) => entries[index].direction === direction);
    if (items.length === 0 || task !== null) continue;
    lists.push(namedList(listNames[direction], element("ol", { class: "clues" }, items)));
  }
  if (bank.length > 0) lists.push(namedList(bankName, element("ul", { class: "bank" }, bankItems)));
  return lists;
}

// Drawing

/**
 * What a screen reader says of a square's content.
 * @param {number} square
 */
function describe(square) {
  const marks = [verdicts[square], ...squares[square].marks];
  const spoken = ["wrong", "revealed", "circled", "shaded"].filter((mark) => marks.includes(mark));
  return [letterAt(square) || phrase("blank"), ...spoken.map((mark) => phrase(mark))].join(", ");
}

function drawSquares() {
  const index = currentEntry();
  const current = new Set(currentSquares());
  const references = index === undefined ? [] : entries[entries[index].chain[0]].references;
  const referenced = new Set(references.flatMap((entry) => entries[entry].squares));
  for (const square of openSquares) {
    const { classList } = cells[square];
    classList.toggle("cursor", square === cursor.square);
    classList.toggle("current", current.has(square));
    classList.toggle("referenced", referenced.has(square));
    classList.toggle("wrong", verdicts[square] === "wrong");
    classList.toggle("revealed", verdicts[square] === "revealed");
    const { row, col } = positionOf(square);
    cells[square].ariaLabel = `${phrase("place", { row: row + 1, column: col + 1 })}: ${describe(square)}`;
    if (letterElements[square].textContent === letterAt(square)) continue;
    letterElements[square].textContent = letterAt(square);
    letterElements[square].style.setProperty("--length", String(graphemes(letterAt(square)).length || 1));
  }
  document.body.classList.toggle("in-rebus", isInRebus);
  rebusButton.ariaPressed = String(isInRebus);
  field.style.left = `${cells[cursor.square].offsetLeft}px`;
  field.style.top = `${cells[cursor.square].offsetTop}px`;
  if (document.activeElement === field) cells[cursor.square].scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * Scrolls the list of clues, if it has a scroll bar of its own, but never the page.
 * @param {HTMLElement} item
 */
function bringIntoList(item) {
  const list = item.parentElement;
  list?.scrollTo({ top: item.offsetTop - (list.clientHeight - item.offsetHeight) / 2 });
}

function drawClues() {
  const index = currentEntry();
  const through = Object.values(entriesAt[cursor.square]);
  for (const [own, item] of clueItems.entries()) {
    const isCurrent = index !== undefined && entries[index].chain.includes(own);
    item.classList.toggle("current", isCurrent);
    item.classList.toggle("crossing", through.includes(own) && !isCurrent);
    item.classList.toggle("done", !entries[own].squares.some(isEmpty));
    if (through.includes(own)) bringIntoList(item);
  }
  const head = index === undefined ? undefined : entries[entries[index].chain[0]];
  if (task !== null) currentClue.replaceChildren(task);
  else currentClue.replaceChildren(element("b", {}, [head?.name ?? ""]), " ", ...styled(head?.clue ?? []));

  const own = currentSquares();
  const position = phrase("position", { number: own.indexOf(cursor.square) + 1, count: own.length });
  const isNewClue = field.ariaLabel !== currentClue.textContent;
  field.ariaLabel = currentClue.textContent;
  announcement.textContent = `${isNewClue ? `${field.ariaLabel}. ` : ""}${position}: ${describe(cursor.square)}`;
}

/** Crosses out the words of the bank that are in the grid, rightly placed or not. */
function drawBank() {
  if (bank.length === 0) return;
  const answerOf = (/** @type {number[]} */ chain) => chain.flatMap((link) => entries[link].squares).map(letterAt);
  const written = new Set(entries.map(({ chain }) => answerOf(chain).join("")));
  for (const [index, word] of bank.entries()) {
    bankItems[index].classList.toggle("done", written.has(graphemes(word).flatMap(spell).join("")));
  }
}

function draw() {
  document.body.classList.toggle("solved", isSolved() && !isInRebus);
  drawSquares();
  drawClues();
  drawBank();
}

/** Whether the grid had no empty square when it was last drawn. */
let wasFull = !openSquares.some(isEmpty);

function update() {
  const wasSolved = document.body.classList.contains("solved");
  const isFull = !openSquares.some(isEmpty);
  keep({ letters, verdicts });
  draw();
  if (document.body.classList.contains("solved")) {
    if (!wasSolved) congratulate(verdicts.filter((verdict) => verdict === "revealed").length);
  } else if (isFull && !wasFull && !isInRebus) {
    say(phrase("not_yet"));
  }
  wasFull = isFull;
}

show({
  kind: "crossword",
  tools: makeTools(),
  prompt: makePrompt(),
  board: [gridOf("table", cells), field, announcement],
  lists: makeLists(),
  restart: () => act(restart),
});
goToEntry(0);
resetField();
draw();
// Typing can start at once, unless that would bring up a keyboard over the puzzle.
if (!matchMedia("(pointer: coarse)").matches) {
  say(phrase("how_to_type"));
  field.focus({ preventScroll: true });
}
