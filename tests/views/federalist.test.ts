// Checks the results that docs/federalist.md states.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { ROOT, SITE } from "../support/paths.ts";

const EXAMPLE = join(SITE, "examples/federalist.zip");
const skip = !existsSync(EXAMPLE) && "this build has no Federalist example";

test("a reader follows the Federalist walk-through", { skip }, async (t) => {
  const { known, questioned } = await api.read([{ name: "federalist.zip", bytes: readFileSync(EXAMPLE) }]);
  const study = new api.Study();
  t.after(() => study.close());
  await study.put([
    ...known.map(({ author, title, text }) => ({ id: title, role: "known", author, title, text })),
    ...questioned.map(({ title, text }) => ({ id: title, role: "questioned", title, text })),
  ]);
  await study.configure({ outsiderPrior: 0 });
  const joint = ["No. 18", "No. 19", "No. 20"];

  const disputed = (await study.attribute()).texts.filter(({ id }) => !joint.includes(id));
  assert.deepEqual(
    disputed.map(({ ranking }) => ranking[0].author),
    Array(12).fill("Madison"),
  );

  const guide = readFileSync(join(ROOT, "docs/federalist.md"), "utf8");
  const quoted = guide.match(/^\| [a-z ]+ \|( [\d.]+ \|| never \|){3}$/gm);
  const { features } = await study.explain("No. 62", "Madison", "Hamilton");
  const rows = features.slice(0, 20).map(({ feature, rate, rateInFirst, rateInSecond }) => {
    return `| ${[feature, ...[rate, rateInFirst, rateInSecond].map((value) => (value ? value.toFixed(2) : "never"))].join(" | ")} |`;
  });
  assert.deepEqual(
    quoted.filter((row) => !rows.includes(row)),
    [],
  );

  const getWinners = async (id, methods?) =>
    new Set(
      (await study.robustness(id)).rows
        .filter(({ method }) => methods?.includes(method) ?? true)
        .flatMap((row) => row.winners),
    );
  assert.deepEqual(await getWinners("No. 62"), new Set(["Madison"]));
  assert.deepEqual(await getWinners("No. 55", ["labbe", "minmax"]), new Set(["Hamilton"]));

  const table = new Map(
    (await study.sideBySide()).map(({ id, methods }) => [
      id,
      methods.slice(0, 3).map(({ savoy }) => savoy.support),
    ]),
  );
  assert.ok(Math.min(...table.get("No. 62"), ...table.get("No. 63")) > 0.5);
  assert.ok(Math.max(...table.get("No. 50"), ...table.get("No. 56")) < 0.15);

  const leaders = (await study.rolling("No. 20")).windows.map(({ ranking }) => ranking[0].author);
  assert.ok(
    leaders.includes("Hamilton") && leaders.filter((name) => name === "Madison").length > leaders.length / 2,
    `${leaders}`,
  );
});
