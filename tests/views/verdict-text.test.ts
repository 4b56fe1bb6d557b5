import assert from "node:assert/strict";
import { test } from "node:test";
import { listBarGroups } from "../../web/src/ui/verdict-bars.ts";
import { describeAssumption, describeValidation, describeVerdict } from "../../web/src/ui/verdict-text.ts";

function createResult(
  verdict: string,
  probabilities: Record<string, number>,
  someoneElse: number,
  ratio = 1,
) {
  const ranking = Object.entries(probabilities).map(([author, probability]) => ({
    author,
    probability,
    probabilityIfClosed: probability / (1 - someoneElse),
    log10LikelihoodRatio: Math.log10(ratio),
  }));
  return { id: "letter.txt", title: "letter", verdict, ranking, someoneElse };
}

const describeResult = (result, settings = {}) => describeVerdict({ settings, notices: [] }, result);

function listAnswers(result, settings = {}) {
  const { headline, someoneElse, nearest, label } = describeResult(result, settings);
  return [label, headline, someoneElse, nearest]
    .filter(Boolean)
    .map((text) => text.replaceAll("\u00a0", " "));
}

test("doubt about someone else does not hide which candidate it is", () => {
  assert.deepEqual(listAnswers(createResult("likely", { Ada: 0.99, Basil: 0.005 }, 0.005)), [
    "Likely Ada",
    "Of these two, Ada wrote “letter”.",
    "Could it be someone else? Less than 1 in 100.",
  ]);
  assert.deepEqual(listAnswers(createResult("uncertain", { Ada: 0.89, Basil: 0.01, Cora: 0 }, 0.1)), [
    "Ada, if one of these",
    "Of these three, Ada wrote “letter”.",
    "Could it be someone else? About 1 in 10.",
  ]);
  assert.deepEqual(listAnswers(createResult("uncertain", { Ada: 0.58, Basil: 0.01 }, 0.41)), [
    "Ada, if one of these",
    "If one of these two wrote “letter”, it was Ada.",
    "Could it be someone else? About 4 in 10.",
  ]);
});

test("a lean, a tie, a narrow lead and an open field each get their own words", () => {
  const others = { Cora: 0.17, Dora: 0.17, Eve: 0.16 };
  const results = [
    createResult("uncertain", { Ada: 0.8, Basil: 0.15 }, 0.05),
    createResult("uncertain", { Ada: 0.45, Basil: 0.4, Cora: 0.1 }, 0.05),
    createResult("uncertain", { Ada: 0.55, Basil: 0.2, Cora: 0.2 }, 0.05),
    createResult("uncertain", { Ada: 0.17, Basil: 0.17, ...others }, 0.16),
  ];
  assert.deepEqual(
    results.map((result) => describeResult(result).headline),
    [
      "Of these two, “letter” leans towards Ada, but not enough to rely on.",
      "Of these three, style can’t choose between Ada and Basil for “letter”.",
      "Style does not settle which of these three wrote “letter”, though Ada is the nearest.",
      "Style does not settle which of these five wrote “letter”.",
    ],
  );
  assert.match(describeResult(results[1]).ratio, /from Ada .* from Basil /);
});

test("someone else comes first where that is the more probable, and no candidate is said to have written it", () => {
  assert.deepEqual(listAnswers(createResult("someone-else", { Ada: 0.039, Basil: 0.001 }, 0.96)), [
    "Likely someone else",
    "The style of “letter” points to someone who is not among these authors.",
    "The chance of someone else is about 96 in 100.",
    "Of these two, Ada is clearly the nearest.",
  ]);
  const tied = createResult("uncertain", { Ada: 0.17, Basil: 0.17 }, 0.66);
  assert.deepEqual(listAnswers(tied), [
    "Perhaps someone else",
    "Someone else is at least as likely as any of these authors to have written “letter”.",
    "The chance of someone else is about 7 in 10.",
    "Of these two, none stands out.",
  ]);
  const groups = listBarGroups({ settings: {} }, tied, () => "#000000");
  assert.deepEqual(
    groups.map(({ condition, bars }) => [
      condition,
      ...bars.map(({ probability }) => probability.toFixed(2)),
    ]),
    [
      [undefined, "0.66"],
      ["If the author is one of these", "0.50", "0.50"],
    ],
  );
});

test("a single candidate is never the answer to “which of these?”", () => {
  const cases = {
    0.05: "likely",
    0.2: "uncertain",
    0.5: "uncertain",
    0.8: "uncertain",
    0.999: "someone-else",
  };
  assert.deepEqual(
    Object.entries(cases).map(([chance, verdict]) =>
      listAnswers(createResult(verdict, { Ada: 1 - chance }, Number(chance)))
        .slice(1)
        .join(" "),
    ),
    [
      "The style of “letter” points strongly to Ada. Could it be someone else? About 1 in 20.",
      "The style of “letter” leans towards Ada, but not enough to rely on. Could it be someone else? About 1 in 5.",
      "Style does not settle whether Ada wrote “letter”. Could it be someone else? About 1 in 2.",
      "The style of “letter” leans towards someone other than Ada, but not enough to rely on. The chance of someone else is about 8 in 10.",
      "The style of “letter” points to someone other than Ada. The chance of someone else is more than 99 in 100.",
    ],
  );
  const [{ bars }] = listBarGroups({ settings: {} }, createResult("uncertain", { Ada: 0.6 }, 0.4), () => "");
  assert.equal(bars[0].probability, 0.6);
});

test("a closed set says that it is an assumption, and still states a ratio against the candidate", () => {
  const result = createResult("likely", { Ada: 0.95, Basil: 0.05 }, 0, 1 / 30);
  const { someoneElse, ratio } = describeResult(result, { outsiderPrior: 0 });
  assert.equal(someoneElse, "Could it be someone else? That was ruled out beforehand.");
  assert.equal(
    ratio,
    "The style is about 30 times as probable from another writer of the same circle as from Ada.",
  );
  assert.deepEqual(listAnswers(createResult("likely", { Ada: 1 }, 0), { outsiderPrior: 0 }), [
    "Ada, by assumption",
    "With everyone else ruled out beforehand, “letter” goes to Ada whatever its style.",
  ]);
});

test("the likelihood ratio is rounded, and bounded", () => {
  const describeRatio = (ratio) => describeResult(createResult("uncertain", { Ada: 0.6 }, 0.4, ratio)).ratio;
  assert.deepEqual(
    [0.8, 2.2, 14.4, 43, 1e6].map((ratio) => describeRatio(ratio).match(/is (.*) probable from Ada/)[1]),
    ["about as", "about twice as", "about 14 times as", "about 40 times as", "more than 10,000 times as"],
  );
});

test("a mixed or not-comparable text has no probability and no ratio", () => {
  const mixed = { ...createResult("uncertain", { Ada: 0.95, Basil: 0 }, 0.05, 100), mixed: ["Ada", "Basil"] };
  const foreign = createResult("not-comparable", { Ada: 0.4, Basil: 0.4 }, 0.2);
  assert.deepEqual(listAnswers(mixed), [
    "Mixed (Ada and Basil)",
    "Parts of “letter” point to different authors: Ada and Basil.",
  ]);
  assert.deepEqual(listAnswers(foreign), ["Not comparable", "Style can’t say who wrote “letter”."]);
  assert.deepEqual([describeResult(mixed).ratio, describeResult(foreign).ratio], [undefined, undefined]);
});

test("the verdict states its assumption, and whether anything was tested", () => {
  const singleCandidate = createResult("uncertain", { Ada: 0.5 }, 0.5);
  const describe = (outsiderPrior) => describeAssumption({ settings: { outsiderPrior } }, singleCandidate);
  assert.equal(describe(0.5), "Assumes one author, and a 1 in 2 chance beforehand that it is not Ada.");
  assert.equal(describe(0.8), "Assumes one author, and a chance of 80% beforehand that it is not Ada.");
  const twoCandidates = createResult("uncertain", { Ada: 0.5, Basil: 0.3 }, 0.2);
  assert.match(describeValidation({ settings: {} }, singleCandidate), /against background texts/);
  assert.match(describeValidation({ settings: {} }, twoCandidates), /too few to test/);
  assert.match(
    describeValidation(
      { settings: {} },
      { ...twoCandidates, tested: { right: 64, passages: 65, words: 2041 } },
    ),
    /65 passages of about 2,000 words .* right 64 times/,
  );
});

test("a ranking truncated by candidates: 1 is not described as a single candidate", () => {
  const report = { notices: [], settings: { candidates: 1, outsiderPrior: 0.1 } };
  const truncated = createResult("someone-else", { Ada: 0.03 }, 0.95);
  assert.match(describeVerdict(report, truncated).headline, /someone who is not among these authors/);
  assert.match(describeVerdict(report, truncated).nearest, /^Of the candidates, /);
  assert.equal(
    describeAssumption(report, truncated),
    "Assumes one author, and a 1 in 10 chance beforehand that it is none of the candidates.",
  );
  assert.equal(
    describeAssumption({ settings: { candidates: 1, outsiderPrior: 0 } }, truncated),
    "Assumes one author, who is one of the candidates.",
  );
});

test("only the questioned text of a repeats-known notice is described as a copy", () => {
  const result = createResult("not-comparable", { Ada: 0.99 }, 0.01);
  const createReport = (ids) => ({ settings: {}, notices: [{ code: "repeats-known", ids }] });
  const report = createReport(["letter.txt", "known.txt"]);
  assert.equal(
    describeVerdict(report, result).headline,
    "The wording of “letter” is a copy of known writing.",
  );
  assert.doesNotMatch(describeVerdict(report, result).qualification, /language|unlike/);
  assert.match(describeVerdict(createReport(["other.txt", "letter.txt"]), result).headline, /can’t say/);
});
