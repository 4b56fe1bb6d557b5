import assert from "node:assert/strict";
import { test } from "node:test";
import {
  formatCsv,
  getReportRows,
  numberTableCsv,
  reportCsv,
  styloTable,
} from "../../web/src/client/tables.ts";

test("escapes cells that a spreadsheet would run as formulas", () => {
  const cells = ["=1+1", "+A1", "-", "@A1", " =A1", "＝A1", "a;=A1", "well-known", -0.5];
  assert.equal(formatCsv([cells]), `'=1+1,'+A1,'-,'@A1,' =A1,'＝A1,"a;'=A1",well-known,-0.5\r\n`);
});

test("quotes commas, quotation marks and line breaks", () => {
  assert.equal(
    formatCsv([["a,b", 'say "so"', "two\nlines", null, true]]),
    '"a,b","say ""so""","two\nlines",,true\r\n',
  );
});

const table = {
  rows: ["the", '"'],
  columns: ["Ada_1", "Basil 2"],
  values: [Float64Array.of(8.5, 7), Float64Array.of(0, 0.25)],
};

test("exports frequencies in the form of R's write.table", () => {
  assert.equal(styloTable(table), '"Ada_1" "Basil 2"\n"the" 8.5 7\n"\\"" 0 0.25\n');
});

test("exports a table with an empty corner, as stylo's distance tables have", () => {
  assert.equal(numberTableCsv(table), ',Ada_1,Basil 2\r\nthe,8.5,7\r\n"""",0,0.25\r\n');
});

function createResult(fields) {
  return {
    id: "known/Jay/original name.txt",
    title: "Letter",
    words: 900,
    verdict: "uncertain",
    someoneElse: 0.25,
    ranking: [
      { author: "Ada", probability: 0.5, probabilityIfClosed: 0.6, distance: 1 },
      { author: "Basil", probability: 0.25, probabilityIfClosed: 0.4, distance: 2 },
    ],
    savoy: { support: 0.1, supportAgainst: 0.2, belowMean: true, supported: false },
    ...fields,
  };
}

function getRecords(report, options) {
  const [header, ...rows] = getReportRows(report, options);
  return rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));
}

test("keeps the released columns first, in their order", () => {
  const columns =
    "words,verdict,first,probability,probabilityIfClosed,distance,second,secondProbability,someoneElse,support,supportAgainst,belowMean,mixed";
  assert.match(reportCsv({ texts: [createResult()] }), new RegExp(`^id,title,${columns},`));
  assert.match(
    reportCsv({ texts: [createResult({ author: "Ada" })] }),
    new RegExp(`^id,title,author,${columns},`),
  );
  assert.match(
    reportCsv({ windows: [createResult({ start: 0, end: 9 })] }),
    new RegExp(`^id,title,start,end,${columns}`),
  );
});

test("names no author and gives no probability for a not-comparable text", () => {
  const [, row] = reportCsv({ texts: [createResult({ verdict: "not-comparable" })] }).split("\r\n");
  assert.match(row, /^Letter,Letter,900,not-comparable,+$/);
});

test("makes unique ids from the labels, unless the report's own ids are requested", () => {
  const parts = [createResult({ title: "Page 1" })];
  const report = {
    texts: [createResult({ author: "Writer C" }), createResult({ author: "Writer C", parts })],
  };
  assert.doesNotMatch(reportCsv(report), /Jay|original/);
  assert.deepEqual(
    getRecords(report).map(({ id }) => id),
    ["Writer C/Letter", "Writer C/Letter (2)", "Writer C/Letter (2)/Page 1"],
  );
  assert.equal(getRecords(report, { ids: true })[0].id, "known/Jay/original name.txt");
});

test("writes the mixed authors, and a row for each part after its work", () => {
  const parts = [createResult({ title: "Act 1" }), createResult({ title: "Act 2" })];
  const records = getRecords({ texts: [createResult({ title: "Play", mixed: ["Ada", "Basil"], parts })] });
  assert.deepEqual(
    records.map(({ title, mixed, partOf }) => [title, mixed, partOf]),
    [
      ["Play", "Ada; Basil", undefined],
      ["Act 1", undefined, "Play"],
      ["Act 2", undefined, "Play"],
    ],
  );
});
