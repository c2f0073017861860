// node screen.mjs PAGES.json
// Shows each seat page or mail on a phone, and prints on a line whatever decides the move and is out of sight.
// With TURNPOST_SCREENSHOTS set to a folder, it also saves pictures there.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./chromium.mjs";

const SCREEN = { width: 390, height: 720 };
const ON_A_PAGE = ".recap:not(.later), .key, .usual :is(.card, .plan, .picks:not(.paths), p select), .antidote .usual [type=submit]";
const IN_A_MAIL = "a[href*='decision='], p:not([style*=font-size]) > b:only-child";
const folder = process.env.TURNPOST_SCREENSHOTS;

function outOfSight(selector) {
  const boxes = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  const faults = boxes.length === 0 ? ["no-choice"] : bottom > innerHeight ? [`below-the-fold: ${Math.round(bottom)} px`] : [];
  const [pawn, frame] = [".own", ".plan"].map((part) => document.querySelector(part)?.getBoundingClientRect());
  if (pawn && (pawn.right > frame.right || pawn.bottom > frame.bottom)) faults.push("pawn-out-of-sight");
  return faults;
}

// At twice the text size, every word on a card is on one line and within the card.
function spoiltCards() {
  document.documentElement.style.fontSize = "200%";
  const isSpoilt = (part) => {
    const [text, card, range] = [part.firstChild, part.closest(".card").getBoundingClientRect(), new Range()];
    return [...text.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [box, ...more] = range.getClientRects();
      return more.length > 0 || box.left < card.left || box.right > card.right || box.bottom > card.bottom;
    });
  };
  const parts = document.querySelectorAll(":not(dd) > .cards > .card > :is(b, i, small)");
  return [...parts].filter((part) => part.checkVisibility() && isSpoilt(part)).map((part) => `spoilt-card: ${part.textContent}`);
}

const browser = await launch();
try {
  const page = await browser.newPage({ viewport: SCREEN });
  for (const { name, url, html } of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
    await page.route(url, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }), { times: 1 });
    await page.goto(url);
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    const faults = await page.evaluate(outOfSight, name.startsWith("mail-") ? IN_A_MAIL : ON_A_PAGE);
    if (folder) {
      const square = page.locator(".board label").last();
      if ((await square.count()) > 0) await square.evaluate((label) => (label.control.checked = true));
      await page.screenshot({ path: join(folder, `${name}.phone.png`) });
    }
    faults.push(...(await page.evaluate(spoiltCards)));
    faults.forEach((fault) => console.log(`${name}: ${fault}`));
  }
} finally {
  await browser.close();
}
