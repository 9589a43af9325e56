// @ts-check
// Usage: read.cjs FILE...
// Prints what xd-crossword-tools reads from each xd file, in the form that read.py describes.

const { readFileSync } = require("node:fs");
const { xdToJSON } = require("xd-crossword-tools");

/**
 * @param {string} direction
 * @param {{ number: number, body: string, answer: string }} clue
 * @returns {[string, number, string, string]}
 */
function row(direction, clue) {
  const text = clue.body.replaceAll("{\\\\}", "\n").replace(/\{[/*]|[/*]\}/g, "");
  return [direction, clue.number, text, clue.answer];
}

/**
 * @param {string} path
 * @returns {object}
 */
function read(path) {
  try {
    const { meta, clues, report } = xdToJSON(readFileSync(path, "utf8"));
    if (!report.success) {
      return { error: JSON.stringify(report.errors) };
    }
    const across = clues.across.map((clue) => row("Across", clue));
    const down = clues.down.map((clue) => row("Down", clue));
    return { title: meta.title === "Not set" ? "" : meta.title, clues: [...across, ...down] };
  } catch (error) {
    return { error: String(error) };
  }
}

console.log(JSON.stringify(process.argv.slice(2).map(read)));
