// node validate.mjs PAGES.json
// Prints each breach of the HTML standard on a line.

import { readFileSync } from "node:fs";
import { HtmlValidate } from "html-validate";

const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
for (const { name, html } of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
  const { results } = await validator.validateString(html);
  for (const { ruleId, message, selector } of results.flatMap((result) => result.messages)) {
    console.log(`${name}: ${ruleId}: ${message} (${selector})`);
  }
}
