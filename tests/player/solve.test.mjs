import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cleanUp, crossedit, play, SCREENS } from "./browser.mjs";

const file = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const HOSTILE = '<img src=x onerror="window.hacked = 1">';
/** MAIN wraps along a diagonal, and DINGED ends where it began. The letters left over start with KW. */
const WRAPPED = `crossedit 2
Title: ${HOSTILE}

## Grid
BACKA
TAPMW
DINGE
TIFKZ

## Word search
Wrap: yes
Message: K, W!

## Words
- cab
  Clue: ${HOSTILE}
- Main
  Clue: Chief
- dinged
- pat
- fit
`;

after(cleanUp);

for (const screen of Object.keys(SCREENS)) {
  test(`a full-size crossword is solved by typing, on a ${screen}`, async () => {
    const puzzle = file("../../assets/sample.txt");
    const { across } = JSON.parse(crossedit(puzzle, ["label", "-", "--json"]));
    await play({ name: "daily", screen, puzzle }, async (solver) => {
      await solver.choose("Next clue", "Previous clue");
      for (const [index, { answer }] of across.entries()) {
        if (index === 9) await solver.photograph("begun");
        assert.equal(await solver.read("dialog"), "");
        await solver.type(answer.toLowerCase());
        if (index === across.length - 1) break;
        await (solver.isTouch ? solver.choose("Next clue") : solver.page.keyboard.press("Enter"));
      }
      assert.equal(await solver.read("dialog h2"), "Solved!");
      await solver.photograph("solved");
      await solver.choose("Close");
      assert.equal(await solver.printedPages(), 1);
    });
  });

  test(`every feature of a crossword works, and its text stays text, on a ${screen}`, async () => {
    await play({ name: "features", screen, puzzle: file("features.txt") }, async (solver) => {
      const letters = async () => (await solver.read(".letter")).replaceAll("|", ".");
      assert.equal(await solver.read("h1"), "</title><script>window.hacked = 1</script>");
      assert.match(await solver.read(".clues"), /5See 1-Across\|1<img src=x .*\$& \{title\}$/);
      assert.equal(await solver.read(".clues .italic"), "italic");

      await solver.choose("Rebus");
      await solver.type("he");
      await solver.choose("Rebus");
      // Typing runs on into the linked entry, and an accent that the grid lacks is dropped.
      await solver.type("artpéxx");
      assert.equal(await letters(), "HE.A.R.T....P.E.X.X.");
      await solver.backspace();
      await solver.choose("Check", "Word");
      assert.equal(await solver.read(".status"), "Wrong letters: 1");
      assert.equal(await solver.read(".wrong"), "X");

      await solver.pressSquare(7);
      assert.equal(await solver.read(".prompt p"), "4-Across Unlike 1-Down");
      assert.equal((await solver.page.$$(".referenced")).length, 3);
      await solver.compose("˜", "ñ");
      await solver.choose("Reveal", "Letter");
      await solver.type("z");
      assert.equal(await solver.read(".revealed"), "O");
      assert.equal(await solver.read(".unseen"), "letter 2 of 2: O, revealed, shaded");
      await solver.photograph("begun");

      await solver.page.reload();
      assert.equal(await letters(), "HE.A.R.T..Ñ.O.P.E.X..");
      await solver.pressSquare(5);
      await solver.type("l");
      await solver.pressSquare(14);
      await solver.compose("g", "ガ");
      await solver.pressSquare(13);
      await solver.type("s");
      assert.match(await solver.read(".status"), /full, but/);
      await solver.pressSquare(12);
      await solver.type("a");
      assert.match(await solver.read("dialog"), /^Solved!Time: \d+:\d\d · Revealed: 1/);
      await solver.choose("Close", "Start again", "Start again");
      assert.equal(await letters(), ".".repeat(11));
      await solver.choose("Reveal", "Everything", "Everything");
      assert.equal(await solver.read("dialog h2"), "Solved!");
    });
  });

  test(`a word search is solved by dragging and tapping, on a ${screen}`, async () => {
    await play({ name: "wrapped", screen, puzzle: WRAPPED, flags: ["--clues"] }, async (solver) => {
      assert.equal(await solver.read(".hunt li"), `${HOSTILE} (3) |Chief (4) |dinged|pat|fit`);
      await solver.drag(0, 12);
      assert.equal(await solver.read(".status"), "That is not one of the words.");
      await solver.drag(0, 2);
      await solver.pressSquare(7);
      await solver.pressSquare(5);
      // MAIN, one piece at a time.
      await solver.drag(8, 4);
      await solver.drag(16, 12);
      await solver.pressSquare(10);
      await solver.pressSquare(10);
      await solver.page.reload();
      assert.equal(await solver.read(".hunt s"), "cab|Main|dinged|pat");
      assert.equal(await solver.read(".secret"), "_, _!");
      await solver.photograph("begun");

      await (await solver.square(0)).focus();
      const keys = "ArrowDown ArrowDown ArrowDown Enter ArrowRight ArrowRight Enter";
      for (const key of keys.split(" ")) await solver.page.keyboard.press(key);
      assert.match(await solver.read("dialog"), /^Solved!K, W!/);
    });
  });

  test(`a word search that was made from a list is solved in its language, on a ${screen}`, async () => {
    const words = "pájaro, ratón, araña, caballo, tortuga, oveja, delfín, conejo, águila, serpiente, oso pardo, lobo";
    const flags = ["--language", "es", "--seed", "3", "--title", "Los animales", "--shape", "heart"];
    const puzzle = crossedit(words, ["wordsearch", "make", "-", ...flags]);
    const { grid, words: places } = JSON.parse(crossedit(puzzle, ["wordsearch", "find", "-", "--json"]));
    await play({ name: "animals", screen, puzzle }, async (solver) => {
      const cols = grid[0].length;
      const steps = { N: -cols, S: cols, E: 1, W: -1 };
      for (const [index, { word, row, col, direction }] of places.entries()) {
        if (index === 7) await solver.photograph("begun");
        const step = [...direction].reduce((sum, way) => sum + steps[way], 0);
        await solver.drag(row * cols + col, row * cols + col + step * (word.length - 1));
      }
      assert.equal(await solver.read("dialog h2"), "¡Resuelto!");
    });
  });
}

test("a list with no clues has starter letters that stay, and umlauts take two squares", async () => {
  const puzzle = crossedit("Straße\nKäse\nBrücke\n", ["crisscross", "-", "--language", "de"]);
  const { across, down } = JSON.parse(crossedit(puzzle, ["label", "-", "--json"]));
  const written = { STRASSE: "straße", KAESE: "käse", BRUECKE: "brücke" };
  await play({ name: "fill-in", screen: "desktop", puzzle }, async (solver) => {
    const given = await solver.read(".given");
    assert.ok(given.length > 0);
    await solver.photograph("begun");
    for (const { answer } of [...across, ...down]) {
      await solver.page.keyboard.press("Home");
      await solver.type(written[answer]);
      await solver.page.keyboard.press("Tab");
    }
    assert.equal(await solver.read(".bank .done"), "Brücke|Käse|Straße");
    assert.deepEqual([await solver.read("dialog h2"), await solver.read(".given")], ["Gelöst!", given]);
  });
});
