// node play.mjs SEAT_URL...
// Plays a table to its end on a phone's screen with JavaScript off. The first form of each kind is
// filled in by keyboard alone, and the rest by pointer. Prints what it did as JSON.

import { PHONE, launch } from "./chromium.mjs";

const MOST_PRESSES = 200;
const MOST_MOVES = 400;
const NOTE = "Чур, 내 거";

const seats = process.argv.slice(2);
const browser = await launch();
const page = await (await browser.newContext({ javaScriptEnabled: false, viewport: PHONE })).newPage();
page.setDefaultTimeout(20_000);
const requests = new Set();
page.on("request", (request) => requests.add(new URL(request.url()).origin));

async function pressUntil(key, isDone) {
  for (let presses = 0; !(await isDone()); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`${key} does not get there on ${await page.title()}`);
    await page.keyboard.press(key);
  }
}

const tabTo = (target) => pressUntil("Tab", () => target.evaluate((element) => element.contains(document.activeElement)));

const keyboard = {
  async press(control) {
    await tabTo(control);
    await page.keyboard.press("Enter");
  },
  async tick(group, radio) {
    await tabTo(group);
    await page.keyboard.press("Space");
    await pressUntil("ArrowDown", () => radio.isChecked());
  },
  async select(list, value) {
    await tabTo(list);
    await page.keyboard.press("Home");
    await pressUntil("ArrowDown", async () => (await list.inputValue()) === value);
  },
  async type(field, text) {
    await tabTo(field);
    await page.keyboard.type(text);
  },
};

const pointer = {
  press: (control) => control.click(),
  tick: (_group, radio) => radio.click(),
  select: (list, value) => list.selectOption(value),
  type: (field, text) => field.fill(text),
};

const KINDS = {
  card: ".card input",
  path: ".paths input",
  square: ".board input",
  list: "select",
  note: "[name=note]",
  typed: "[name=move]",
};

const kindsIn = (move) =>
  move.evaluate((element, kinds) => Object.keys(kinds).filter((kind) => [...element.querySelectorAll(kinds[kind])].some((input) => !input.closest(".then"))), KINDS);

// Takes the second choice where there is one, so that a control that does nothing is found out.
const second = async (choices) => choices.nth(Math.min(1, (await choices.count()) - 1));

// Gives the words that the control now stands for.
async function fill(control, hands) {
  const [tag, name] = await control.evaluate((element) => [element.localName, element.name]);
  if (tag === "select") {
    const value = await (await second(control.locator("option"))).getAttribute("value");
    await hands.select(control, value);
    return value;
  }
  if (tag === "input") {
    const text = name === "note" ? NOTE : (await control.locator("..").textContent()).split(": ")[1];
    await hands.type(control, text);
    return name === "note" ? `"${text}"` : text;
  }
  if (hands === pointer && (await control.getAttribute("class"))?.includes("paths")) {
    const square = await second(page.locator(".board label"));
    await square.click();
    const shown = control.locator(":checked");
    if ((await shown.boundingBox()).x < 0) throw new Error("the way to the chosen square is not shown");
    return shown.getAttribute("value");
  }
  const radio = await second(control.locator("[type=radio]"));
  await hands.tick(control, radio);
  return radio.getAttribute("value");
}

const [moves, byKeyboard] = [[], new Set()];

// A form with a kind of input that the keyboard has yet to try, or else the first.
async function choose() {
  const forms = await page.locator(".moves .move").all();
  for (const move of forms) {
    const kinds = await kindsIn(move);
    if (kinds.some((kind) => !byKeyboard.has(kind))) {
      kinds.forEach((kind) => byKeyboard.add(kind));
      return [move, keyboard];
    }
  }
  return [forms[0], pointer];
}

// The hand has several buttons. The one that leads to an offer is pressed until a note has been typed.
async function buttonOf(move) {
  const offer = move.locator("[name='open offer']");
  if (!byKeyboard.has("note") && (await offer.count()) > 0) return offer;
  // The card that was chosen may not be one that an offer wants.
  const decline = move.locator("[name='play decline']");
  return (await decline.count()) > 0 ? decline : move.locator("[type=submit]:not([aria-hidden])").first();
}

async function makeMove() {
  const [move, hands] = await choose();
  if (await move.evaluate((element) => element.open === false)) await hands.press(move.locator("summary"));
  const words = await move.locator("[name=word]").evaluateAll((fields) => fields.map((field) => field.value));
  for (const control of await move.locator(":is(fieldset, .board:has(input), select, [type=text]):not(.then, .then *)").all()) {
    words.push(await fill(control, hands));
  }
  const button = await buttonOf(move);
  const [action, ...line] = ((await button.getAttribute("name")) ?? "").split(" ");
  const loaded = page.waitForEvent("load");
  await hands.press(button);
  await loaded;
  const alerts = await page.locator(".alert").allTextContents();
  if (alerts.length > 0) throw new Error(`${words.join(" ")}: ${alerts}`);
  const played = action === "play" ? line.map((word) => ({ CARD: words[0], LISTED: words[1] })[word] ?? word) : words;
  if (action !== "open") moves.push(played.filter(Boolean).join(" "));
}

try {
  for (let visit = 0, idle = 0; idle < seats.length && moves.length < MOST_MOVES; visit++, idle++) {
    await page.goto(seats[visit % seats.length]);
    while ((await page.locator(".ask.yours").count()) > 0 && moves.length < MOST_MOVES) {
      await makeMove();
      idle = 0;
    }
  }
  const heading = await page.locator("h1").textContent();
  console.log(JSON.stringify({ moves, heading, keyboard: [...byKeyboard].sort(), origins: [...requests] }));
} finally {
  await browser.close();
}
