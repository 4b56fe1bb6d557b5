// Measures one API session on a corpus. It runs in a separate process, to isolate peak memory.
import { api } from "../support/api.ts";
import { measureCancellation } from "./cancel.ts";
import type { Corpus } from "./corpora.ts";
import { measureCall, type Samples } from "./measure.ts";
import { createPastedTextGenerator, readStudyFiles } from "./study.ts";

const corpus: Corpus = JSON.parse(process.argv[2]);
const samples: Samples = {};
const study = new api.Study();
const getPastedText = createPastedTextGenerator(corpus);
const edit = async (number: number) => {
  await study.put([{ id: "pasted-text", role: "questioned", title: "Pasted", text: getPastedText(number) }]);
  return study.attribute();
};

const files = readStudyFiles(corpus);
let read, texts, id, explanation;
const setupSteps = {
  read: async () => {
    read = await study.read(files.splice(0));
    const asksOne = process.argv[4] === "one-question";
    texts = api.studyTexts(asksOne ? { ...read, questioned: read.questioned.slice(0, 1) } : read);
  },
  "put and attribute": async () => {
    await study.put(texts);
    [{ id }] = (await study.attribute()).texts;
  },
};
const queries = {
  inspect: () => study.inspect(),
  explain: async () => {
    explanation = await study.explain(id);
  },
  concordance: () => study.concordance(explanation.features[0].feature, explanation.first),
  mixture: () => study.mixture(id),
  rolling: () => study.rolling(read.questioned[0].id),
  evaluate: () => study.evaluate(),
  trackRecord: () => study.trackRecord(),
  sideBySide: () => study.sideBySide(),
  compareMethods: () => study.compareMethods(),
  robustness: () => study.robustness(id),
  map: () => study.map(),
  cluster: () => study.cluster(),
  "cluster, with another number of features": () => study.cluster({ features: 500 }),
  "cluster, with a consensus": () => study.cluster({ consensus: "100:1000:100" }),
  project: () => study.project(),
  contrast: () => study.contrast({ group: texts[0].author }),
  distinguish: () => study.distinguish([texts[0].id]),
  occurrences: () => study.occurrences(explanation.features[0].feature, [texts[0].id]),
  segment: async () => study.segment(read.known.reduce((a, b) => (b.text.length > a.text.length ? b : a)).id),
  commonWords: () => study.commonWords(10),
  wordTable: () => study.wordTable(getPastedText(0).slice(0, 200)),
  frequencyTable: () => study.frequencyTable(),
  distanceTable: () => study.distanceTable(),
  save: () => study.save(read),
  "attribute with impostors": async () => {
    await study.configure({ method: "impostors" });
    await study.attribute();
  },
  "parts, for samples of 1,000 words": async () => {
    await study.configure({ sampleSize: 1000, sampleCount: 2 });
    await study.parts();
  },
  "evaluate with one candidate and background": async () => {
    await study.configure({});
    const others = texts.filter(({ role, author }) => role === "known" && author !== texts[0].author);
    await study.relabel(others.map((text) => ({ ...text, role: "background" })));
    await study.evaluate();
  },
};
const refit = {
  "a new title for one known text, and attribute": async () => {
    await study.relabel([{ ...texts[0], title: "Retitled" }]);
    await study.attribute();
  },
  "a change to one known text, and attribute": async () => {
    await study.put([{ ...texts[0], text: `${texts[0].text} And so on.` }]);
    await study.attribute();
  },
};
const edits = {
  ...refit,
  "replace the questioned texts by one": async () => {
    await study.remove(read.questioned.map((text) => text.id));
    await edit(0);
  },
  "one edit": () => edit(1),
  "a hundred edits": async () => {
    for (let number = 2; number < 102; number++) await edit(number);
  },
};
// After the queries, their peak would hide any growth from the edits.
const steps = { ...setupSteps, ...{ queries, edits, refit }[process.argv[3]] };
if (process.argv[3] === "cancel") {
  await setupSteps.read();
  await study.put(texts);
  samples.cancel = await measureCancellation(study);
} else {
  for (const [name, step] of Object.entries(steps)) samples[name] = await measureCall(step);
}
study.close();
console.log(JSON.stringify(samples));
