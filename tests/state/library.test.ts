// Seeded property tests of the store, on an in-memory IndexedDB.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { createRenameEdit } from "../../web/src/state/edits.ts";
import { StudyLibrary } from "../../web/src/state/study-library.ts";
import { createSettingsPatch } from "../../web/src/state/study-options.ts";
import { createRng } from "../support/authors.ts";

const SEED_COUNT = 40;
const STEP_COUNT = 60;
const AUTHORS = ["Ada", "Basil", "Cora"];
/** Few ids, so that the tabs often write the same record. */
const TEXT_IDS = ["a", "b", "c"];

async function openTab(t, storeName) {
  const library = new StudyLibrary(() => {});
  t.after(() => library.suspend());
  await library.connect(storeName);
  return library;
}

/** Plain data, without the fields that are undefined. */
function getSnapshot({ current: { state } }) {
  return JSON.parse(
    JSON.stringify({ texts: Object.fromEntries(state.texts), options: Object.fromEntries(state.options) }),
  );
}

function getBodies({ current }) {
  return new Set(current.state.texts.values().map(({ text }) => text));
}

/** Returns a function that makes one random edit. Every body is unique, and too long to pass for a keystroke. */
function createEditor(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  let bodyCount = 0;
  const createBody = () =>
    `${++bodyCount} ${"word ".repeat(10)}${bodyCount}.`.replaceAll("word", `w${bodyCount}`);
  return (session) => {
    const { state } = session;
    const id = pick([...TEXT_IDS, ...state.texts.keys()]);
    const edit = (fields) => session.edit({ description: "Edit", ...fields });
    const writeBody = () =>
      state.texts.has(id)
        ? edit({ update: [{ id, text: createBody() }] })
        : edit({ add: [{ id, role: "known", title: id, author: pick(AUTHORS), text: createBody() }] });
    pick([
      writeBody,
      writeBody,
      writeBody,
      () => session.setPastedText(createBody()),
      () => edit({ remove: [id] }),
      () => edit({ update: [{ id, title: pick(["One", "Two"]) }] }),
      () => session.edit(createRenameEdit(state, pick(AUTHORS), pick(AUTHORS))),
      () =>
        edit({
          options: createSettingsPatch(
            state,
            pick([
              { method: "delta", features: 50 },
              { method: "recommended" },
              { authors: [pick(AUTHORS)] },
            ]),
          ),
        }),
    ])();
  };
}

async function yieldToEventLoop(turnCount) {
  for (let turn = 0; turn < turnCount; turn++) await setImmediate();
}

test("in one tab, edits, undos, redos and reloads follow a stack of snapshots", async (t) => {
  for (let seed = 1; seed <= SEED_COUNT; seed++) {
    const random = createRng(seed);
    const editRandomly = createEditor(random);
    let tab = await openTab(t, `one-tab-${seed}`);
    let [snapshots, index] = [[getSnapshot(tab)], 0];
    for (let step = 0; step < STEP_COUNT; step++) {
      const choice = random();
      if (choice < 0.55) {
        editRandomly(tab.current);
        const snapshot = getSnapshot(tab);
        if (!isDeepStrictEqual(snapshot, snapshots[index]))
          snapshots = [...snapshots.slice(0, ++index), snapshot];
      } else if (choice < 0.8) {
        tab.current.undo();
        index = Math.max(index - 1, 0);
      } else if (choice < 0.95) {
        tab.current.redo();
        index = Math.min(index + 1, snapshots.length - 1);
      } else {
        await tab.suspend();
        tab = await openTab(t, `one-tab-${seed}`);
        [snapshots, index] = [[snapshots[index]], 0];
      }
      await yieldToEventLoop(random() * 6 - 2);
      assert.deepEqual(getSnapshot(tab), snapshots[index], `seed ${seed}, step ${step}`);
    }
    assert.equal(tab.storageError, undefined);
  }
});

/**
 * The model of one user. `keeps` says, for each body that this user's actions added or took away, which came last.
 * The stacks hold the bodies that each step added, which are the only ones that reverting it may take away.
 */
function createUser(tab) {
  return { tab, keeps: new Map(), undoStack: [], redoStack: [] };
}

function recordAction(user, action) {
  const before = getBodies(user.tab);
  action(user.tab.current);
  const after = getBodies(user.tab);
  const [added, removed] = [after.difference(before), before.difference(after)];
  for (const body of added) user.keeps.set(body, true);
  for (const body of removed) user.keeps.set(body, false);
  return { after, added, removed };
}

test("two interleaved tabs converge, and lose no text that neither user took away", async (t) => {
  let conflictCount = 0;
  for (let seed = 1; seed <= SEED_COUNT; seed++) {
    const random = createRng(seed);
    const editRandomly = createEditor(random);
    const storeName = `two-tabs-${seed}`;
    const users = [createUser(await openTab(t, storeName)), createUser(await openTab(t, storeName))];
    for (let step = 0; step < STEP_COUNT; step++) {
      const user = users[random() < 0.5 ? 0 : 1];
      const choice = random();
      if (choice < 0.65) {
        const { history, state } = user.tab.current;
        const { lastEvent } = history;
        const { after } = recordAction(user, editRandomly);
        if (history.lastEvent !== lastEvent) {
          const written = user.tab.current.state.texts
            .values()
            .filter(({ id, text }) => state.texts.get(id)?.text !== text);
          user.undoStack.push(after.intersection(new Set(written.map(({ text }) => text))));
          user.redoStack = [];
        }
      } else if (choice < 0.95) {
        const [action, source, destination] =
          choice < 0.85 ? ["undo", user.undoStack, user.redoStack] : ["redo", user.redoStack, user.undoStack];
        const { state } = user.tab.current;
        const { removed } = recordAction(user, (session) => session[action]());
        assert.ok(
          removed.isSubsetOf(source.at(-1) ?? new Set()),
          `seed ${seed}, step ${step}: ${action} took away another's text`,
        );
        const written = user.tab.current.state.texts
          .values()
          .filter(({ id, text }) => state.texts.get(id)?.text !== text);
        if (source.pop()) destination.push(new Set(written.map(({ text }) => text)));
      } else {
        await user.tab.suspend();
        Object.assign(user, { tab: await openTab(t, storeName), undoStack: [], redoStack: [] });
      }
      await yieldToEventLoop(random() < 0.5 ? 0 : random() * 30);
    }

    for (const { tab } of users) await tab.waitUntilIdle();
    const stored = await openTab(t, storeName);
    const expected = getSnapshot(stored);
    for (const { tab } of users) {
      // Messages between tabs arrive within a few turns.
      for (let turn = 0; turn < 5000 && !isDeepStrictEqual(getSnapshot(tab), expected); turn++)
        await setImmediate();
      assert.deepEqual(getSnapshot(tab), expected, `seed ${seed}`);
      assert.equal(tab.storageError, undefined);
    }
    const bodies = getBodies(stored);
    for (const body of users.flatMap(({ keeps }) => [...keeps.keys()])) {
      if (users.every(({ keeps }) => keeps.get(body) !== false))
        assert.ok(bodies.has(body), `seed ${seed} lost “${body}”`);
    }
    conflictCount += Object.keys(expected.texts).filter((id) => id.includes("~")).length;
  }
  assert.ok(conflictCount > 0, "no interleaving produced a conflict");
});
