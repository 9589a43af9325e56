// Makes pages with the real binary, and opens them from disk in Chromium. `.ci/player` sets the variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { CROSSEDIT, CHROMIUM, PLAYER_TOOLS } = process.env;
const puppeteer = createRequire(join(PLAYER_TOOLS, "index.js"))("puppeteer-core");
const folder = mkdtempSync(join(tmpdir(), "crossedit-player-"));
const screenshots = join(PLAYER_TOOLS, "screenshots");
mkdirSync(screenshots, { recursive: true });

// Chromium's sandbox does not start for root, which containers run as.
const args = process.getuid() === 0 ? ["--no-sandbox"] : [];
const browser = await puppeteer.launch({ executablePath: CHROMIUM, args, pipe: true, timeout: 120_000 });

const PRINT_MARGIN = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };

export const SCREENS = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 360, height: 700, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
};

export function crossedit(input, line) {
  const env = { ...process.env, XDG_CONFIG_HOME: folder };
  return execFileSync(CROSSEDIT, line, { input, env, encoding: "utf8", stdio: "pipe" });
}

export async function cleanUp() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Runs `solve` on the page of `puzzle`, which must make no request, raise no error and fit the screen. */
export async function play({ name, screen, puzzle, flags = [] }, solve) {
  const file = join(folder, `${name}.html`);
  crossedit(puzzle, ["print", "-", file, "--layout", "play", ...flags]);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("data:")) faults.push(request.url());
  });
  await page.setViewport(SCREENS[screen]);
  await page.goto(url);
  try {
    await solve(new Solver(page, screen, name));
    assert.equal(await page.evaluate(() => window.hacked), undefined);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= SCREENS[screen].width);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Uses a page as a person would: with a mouse and keys, or with a finger and a keyboard that names no keys. */
class Solver {
  constructor(page, screen, name) {
    this.page = page;
    this.isTouch = screen === "phone";
    this.name = `${name}-${screen}`;
  }

  async press(handle) {
    await (this.isTouch ? handle.tap() : handle.click());
  }

  square(index) {
    return this.page.evaluateHandle((index) => document.querySelectorAll(".square")[index], index);
  }

  async pressSquare(index) {
    await this.press(await this.square(index));
  }

  /** Presses each label in turn, in the open dialog or menu if there is one. */
  async choose(...labels) {
    for (const label of labels) {
      const find = (label) =>
        [...(document.querySelector("[open]") ?? document).querySelectorAll("button, summary")].find(
          (button) => (button.ariaLabel ?? button.textContent) === label,
        );
      await this.press(await this.page.evaluateHandle(find, label));
    }
  }

  async type(text) {
    if (!this.isTouch) return this.page.keyboard.type(text);
    for (const character of text) await this.page.keyboard.sendCharacter(character);
  }

  async backspace() {
    if (!this.isTouch) return this.page.keyboard.press("Backspace");
    await this.page.evaluate(() => document.execCommand("delete"));
  }

  /** Types as an input method does: each of `stages` replaces the last, and the final one is kept. */
  async compose(...stages) {
    const session = await this.page.createCDPSession();
    for (const text of stages) {
      await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await session.send("Input.insertText", { text: stages.at(-1) });
  }

  async drag(from, to) {
    const start = await (await this.square(from)).clickablePoint();
    const end = await (await this.square(to)).clickablePoint();
    if (this.isTouch) {
      await this.page.touchscreen.touchStart(start.x, start.y);
      await this.page.touchscreen.touchMove(end.x, end.y);
      await this.page.touchscreen.touchEnd();
    } else {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y);
      await this.page.mouse.up();
    }
  }

  /** The text of everything that matches, joined by `|`. */
  read(selector) {
    return this.page.$$eval(selector, (all) => all.map((one) => one.textContent).join("|"));
  }

  async printedPages() {
    const pdf = await this.page.pdf({ path: join(screenshots, `${this.name}.pdf`), margin: PRINT_MARGIN });
    return Buffer.from(pdf).toString("latin1").split("/Type /Page\n").length - 1;
  }

  photograph(moment) {
    return this.page.screenshot({ path: join(screenshots, `${this.name}-${moment}.png`) });
  }
}
