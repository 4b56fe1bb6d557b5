import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { runPubliusJson } from "../support/command.ts";
import { SITE } from "../support/paths.ts";

const federalist = join(SITE, "examples/federalist.zip");
const skip = !existsSync(federalist) && "this build has no Federalist example";

test("reads the Federalist example, whose texts contain no author's name", { skip }, async () => {
  const { known, questioned } = await api.read([{ name: "federalist.zip", bytes: readFileSync(federalist) }]);
  const countTexts = (name) => known.filter(({ author }) => author === name).length;
  assert.deepEqual(["Hamilton", "Jay", "Madison"].map(countTexts), [51, 5, 14]);
  const numbers = questioned.map(({ title }) => Number(title.replace("No. ", ""))).sort((a, b) => a - b);
  assert.deepEqual(numbers, [18, 19, 20, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 62, 63]);
  for (const { title, text } of [...known, ...questioned]) {
    assert.doesNotMatch(
      text,
      /HAMILTON|MADISON|JAY|PUBLIUS|FEDERALIST|To the People of the State|\[\d/,
      title,
    );
  }
});

test("attributes the disputed Federalist papers to Madison", { skip }, () => {
  const disputed = runPubliusJson(["attribute", federalist]).texts.filter(({ title }) => title >= "No. 49");
  assert.equal(disputed.length, 12);
  assert.ok(disputed.filter(({ ranking }) => ranking[0].author === "Madison").length >= 11);
});

test("attributes Lincoln's address in the State of the Union example", () => {
  const { texts } = runPubliusJson(["attribute", join(SITE, "examples/sotu.zip")]);
  assert.equal(texts.length, 8);
  assert.equal(texts.find(({ title }) => title === "Address of 1862").ranking[0].author, "Abraham Lincoln");
});
