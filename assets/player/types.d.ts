// The data that `src/print/play` writes into a page. Squares are named by their index in reading order.

export interface Puzzle {
  /** What progress is kept under. */
  id: string;
  title: string;
  byline: string;
  notes: string;
  copyright: string;
  cols: number;
  rows: number;
  /** The `[player]` table of a file in `assets/wording`. */
  wording: Record<string, string>;
  game: Crossword | WordSearch;
}

export type Direction = "across" | "down";

export interface Crossword {
  squares: Square[];
  /** Across, then Down. */
  entries: Entry[];
  listNames: Record<Direction, string>;
  bankName: string;
  bank: string[];
  /** Instructions, for a puzzle that has a word bank in place of clues. */
  task: string | null;
  /** How the grid spells each typed letter that is not simply put in capitals. */
  spellings: Record<string, string>;
}

export interface Square {
  /** Classes of the style sheet, such as `open`, `black`, `circled` or `given`. */
  marks: string[];
  number: number | null;
  /** Empty if the square is not open, or the constructor left it unfilled. */
  answer: string;
}

export interface Entry {
  direction: Direction;
  /** As it stands before the clue: "17", or "1,4". */
  number: string;
  /** "17-Across". */
  name: string;
  clue: Run[];
  /** How the clue works. It is shown once the puzzle is solved. */
  annotation: Run[];
  squares: number[];
  /** The entries that share this one's answer, itself included, starting with the one that has the clue. */
  chain: number[];
  /** The entries that its clue mentions. */
  references: number[];
}

export interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
}

export interface WordSearch {
  /** `null` is outside the shape. */
  letters: (string | null)[];
  words: Word[];
  listName: string;
  /** A sentence about the ways that the words run. */
  ways: string;
  messageName: string;
  message: string | null;
  messageSquares: number[];
}

export interface Word {
  word: string;
  /** Shown in place of the word until that is found. */
  clue: string | null;
  /** One, unless the grid was edited. */
  places: Place[];
}

export interface Place {
  /** The first and last square of each straight piece. A word that wraps has several. */
  strokes: [number, number][];
  /** How the row and the column change from one letter to the next. */
  step: [number, number];
}
