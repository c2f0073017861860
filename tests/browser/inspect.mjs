// node inspect.mjs PAGES.json
// Shows each page on a phone's screen, light and dark, with everything unfolded. Prints on a line
// each violation of WCAG 2.2 AA that axe-core finds, and whatever has to be scrolled sideways.
// With TURNPOST_SCREENSHOTS set to a folder, it also saves pictures there.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { PHONE, launch } from "./chromium.mjs";

const WCAG = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
// The dark changes nothing but colours.
const COLOURS = { type: "rule", values: ["color-contrast", "link-in-text-block"] };
const DESKTOP = { width: 1100, height: 700 };
const folder = process.env.TURNPOST_SCREENSHOTS;

async function violations(runOnly) {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

function overflows() {
  const tooWide = [...document.querySelectorAll("html, .plan")].filter((box) => box.scrollWidth > box.clientWidth);
  return tooWide.map((box) => `too-wide: ${box.className || box.localName} takes ${box.scrollWidth} px`);
}

async function photograph(page, name) {
  for (const [look, viewport, colorScheme] of [["desktop", DESKTOP, "light"], ["dark", PHONE, "dark"], ["phone", PHONE, "light"]]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(folder, `${name}.${look}.png`), fullPage: true });
  }
}

const browser = await launch();
try {
  const page = await browser.newPage({ viewport: PHONE });
  for (const { name, url, html } of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
    // The page as it was saved, since many answer a POST or need a cookie. Its stylesheet is fetched.
    await page.route(url, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }), { times: 1 });
    await page.goto(url);
    if (folder) await photograph(page, name);
    await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
    await page.evaluate(axe.source);
    const found = await page.evaluate(overflows);
    for (const [colorScheme, rules] of [["light", WCAG], ["dark", COLOURS]]) {
      await page.emulateMedia({ colorScheme });
      found.push(...(await page.evaluate(violations, rules)).map((violation) => `${violation} (${colorScheme})`));
    }
    found.forEach((fault) => console.log(`${name}: ${fault.replace(/\s+/g, " ")}`));
  }
} finally {
  await browser.close();
}
