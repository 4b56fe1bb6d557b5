// Excluded authors in a saved study's settings, and in what a site publishes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { selectPublication, toPublishedStudy } from "../../web/src/state/publication.ts";
import { createStudyState, getExclusionKey, getSettings } from "../../web/src/state/study-options.ts";

const TEXTS = ["Ada", "Basil", "Cora"].map((author, index) => ({
  id: `${index}.txt`,
  role: "known",
  title: `Text ${index}`,
  author,
  metadata: { school: index === 0 ? "north" : "south" },
  text: "Words.",
}));

function createState(settings, excludedAuthors) {
  const { texts, options } = createStudyState(TEXTS, settings);
  return {
    texts,
    options: new Map([...options, ...excludedAuthors.map((author) => [getExclusionKey(author), true])]),
  };
}

test("a saved study reopens with the same authors set aside", () => {
  for (const settings of [{}, { groupBy: "school" }, { filter: ["school=south"] }]) {
    for (const excludedAuthors of [[], ["Basil"], ["Ada", "Basil", "Cora"]]) {
      const state = createState(settings, excludedAuthors);
      assert.deepEqual(createStudyState(TEXTS, getSettings(state)).options, state.options);
    }
  }
});

test("a site gets the groups as authors, and neither metadata nor the texts that are filtered out", () => {
  const state = createState({ groupBy: "school", filter: ["school=south"], sampleSize: 100 }, ["Basil"]);
  const inspection = {
    texts: [{ id: "2.txt#1", sourceId: "2.txt", author: "south", leftOut: [] }],
    replaced: TEXTS.map(({ id, author }) => ({ id, author, leftOut: [] })),
  };
  const study = JSON.parse(JSON.stringify(toPublishedStudy(selectPublication(state, false), inspection)));
  assert.deepEqual(study.known, [{ role: "known", title: "Text 2", author: "south", text: "Words." }]);
  assert.deepEqual(study.settings, {});
});
