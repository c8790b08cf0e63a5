/** What the page says of a method's stages and cases is true of the cube, in lessons and in practice. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { read_cube, solve_cube } from "fewest";
import * as claims from "../support/cube-sentences.js";
import { movesShown, open, reopen, state } from "../support/state.js";
import {
  areInPlace,
  at,
  centresAt,
  FACE_DOWN,
  nameOfSticker,
  PLACES,
  pieceAt,
  pieceOf,
  progressOf as piecesDone,
  randomMoves,
  randomPicker,
  SOLVED,
  turned,
} from "../support/sticker-cube.js";

await init();
const { actions, caseText, marks, practice, stages } = state;
const { caseWords, stageGoals, algorithmMeanings, SOLVING_STAGES } = caseText;
const say = state.sayIn("en");
const COLOURS = { white: "W", yellow: "Y", green: "G", blue: "B", red: "R", orange: "O" };

async function taught(cube, method = "layers") {
  const store = await open({ cube, method });
  await store.solver.solve({ options: { time_ms: 0 } });
  return store;
}

/** Checks every word of a lesson on a cube of the test's own. Returns the names of the cases shown. */
function checkLesson(store) {
  const { line } = store.scene;
  const moves = line.moves.map(({ text }) => text);
  const cubeAt = (step) => turned(line.boards[0].colours, moves.slice(0, step));
  const shown = [];
  for (const stage of stages.stagesOf(store.scene)) {
    const [template] = state.stageAdvice[stage.name];
    const advice = state.adviceOn(stage, line, say);
    const end = cubeAt(stage.end);
    const named = [...advice.matchAll(/\b(white|yellow|green|blue|red|orange)\b/g)].map(
      ([name]) => COLOURS[name],
    );
    const centres = [...template.matchAll(/\{(top|bottom)\}/g)].map(([, face]) =>
      at(end, face === "top" ? "U" : "D"),
    );
    if (!template.includes("{piece}")) assert.deepEqual(named, centres, advice);
    const about = {
      piece: pieceOf(named),
      moves: moves.slice(stage.start, stage.end),
      rest: moves.slice(stage.end),
    };
    assert.ok(claims.isAdviceTrue(template)(end, about), `${advice} ${end}`);
    if (advice.endsWith("No other layer is further along."))
      assert.ok(
        FACE_DOWN.every((rotation) => piecesDone(turned(end, rotation)) <= piecesDone(end)),
      );

    for (let step = stage.start; step < stage.end; ) {
      store.amend(actions.seek, step);
      const fitting = marks.caseAt(store.scene, stage);
      if (!fitting) break;
      checkCase(fitting, cubeAt(fitting.start), cubeAt(fitting.end), about.piece);
      const ringed = marks
        .marksOf(store)
        .ringed.map((home) => line.boards[step].homes.indexOf(home));
      const pieces = new Set(
        ringed.map((sticker) => pieceAt(cubeAt(step), nameOfSticker(sticker))),
      );
      const isOnePiece =
        template.includes("{piece}") && fitting.description.name !== "cross_turned";
      if (isOnePiece) assert.deepEqual([...pieces], [about.piece]);
      else assert.ok(pieces.size > 0);
      shown.push(fitting.description.name);
      step = fitting.end;
    }
  }
  return shown;
}

function checkCase({ description, setup }, before, after, namedPiece) {
  const { name, moves, stage } = description;
  const { see, hold, result } = caseWords[name];
  const subjects = claims.subjectsOf(see[0])(before);
  const piece = subjects.find((subject) => subject === null || subject === namedPiece);
  const held = turned(before, setup);
  assert.notEqual(piece, undefined, `${name}: ${see[0]} ${before}`);
  assert.ok(claims.isHeldAs(hold[0])(held, piece), `${name}: ${hold[0]} ${held}`);
  assert.ok(
    setup.every(
      (move) =>
        move[0] === "y" || hold[0].startsWith(`Turn the ${move[0] === "U" ? "top" : "bottom"}`),
    ),
  );
  assert.equal(turned(held, moves), after);
  const isGoal = claims.goalOf(stageGoals[stage][0]);
  assert.ok(claims.isResultOf(result[0])(after, { piece, moves, isGoal }), `${name}: ${result[0]}`);
}

test("every sentence of a lesson is true of the cube, and every move belongs to a case", async () => {
  const pick = randomPicker(7);
  const scrambles = Array.from({ length: 60 }, () => randomMoves(pick, 40).join(" "));
  const unseen = new Set(Object.keys(caseWords));
  for (const scramble of [...scrambles, "R U R' F' U F L U2 L' B U B' D"]) {
    assert.equal(read_cube(scramble).colours, turned(SOLVED, scramble.split(" ")));
    const shown = checkLesson(await taught(scramble));
    const reported = solve_cube(scramble, { method: "layers" }).stages.flatMap(
      ({ cases }) => cases,
    );
    assert.deepEqual(
      shown,
      reported.map(({ name }) => name),
    );
    for (const name of shown) unseen.delete(name);
  }
  assert.deepEqual([...unseen], []);
  for (const method of ["cfop", "thistlethwaite"])
    for (const scramble of scrambles.slice(0, 2))
      assert.deepEqual(checkLesson(await taught(scramble, method)), []);
});

test("each algorithm does what its name is said to mean", () => {
  const unchecked = new Set(Object.keys(algorithmMeanings));
  for (const { moves, algorithms } of state.caseTable()) {
    for (const { name, start, end } of algorithms) {
      assert.ok(
        claims.describesAlgorithm(algorithmMeanings[name][0])(moves.slice(start, end)),
        name,
      );
      unchecked.delete(name);
    }
  }
  assert.equal(unchecked.size, 0);
});

test("the Chinese words name the same colours and directions as the English", () => {
  const TERMS = [
    [/\{top\}/, /\{top\}/],
    [/\{bottom\}/, /\{bottom\}/],
    [/\bleft\b/, /左/],
    [/\bright\b/, /右/],
    [/\bfront\b|facing you/, /前|朝着你/],
    [/\bback\b/, /后方/],
    [/Turn the top/, /转动顶层/],
    [/Turn the bottom/, /转动底层/],
  ];
  for (const [english, chinese] of Object.values(caseWords).flatMap(Object.values))
    for (const [term, translation] of TERMS)
      assert.equal(translation.test(chinese), term.test(english), `${english} ${term}`);
});

test("a game and a link of the old method play their own moves, and get no wrong words", async () => {
  const fixture = JSON.parse(
    readFileSync(new URL("../data/storage-bd0182e.json", import.meta.url)),
  );
  const { key, sequence } = fixture.games.taught;
  const stored = await open({ cube: "" });
  stored.open(JSON.parse(fixture.localStorage[key]).state);
  const game = await reopen(stored);
  const { cube } = game.scene.doc.setup;
  const today = solve_cube(cube, { method: "layers" }).moves;
  assert.notEqual(today.join(" "), sequence);
  assert.equal(movesShown(game).join(" "), sequence);
  assert.ok(stages.stagesOf(game.scene).length > 10);
  checkLesson(game);

  // The old solution must not be given again, even if it is the shorter.
  game.act(actions.newPuzzle, { cube });
  await game.solver.solve();
  assert.deepEqual(movesShown(game), today);

  const linked = await open({ cube: "" });
  state.showLink(linked, {
    puzzle: "cube",
    attributes: { cube, method: "layers", moves: sequence, step: "20" },
  });
  const { model, line, solveOptions } = linked.scene;
  linked.amend(
    stages.adoptStages,
    await model.search({ board: line.boards[0], solveOptions }).result,
  );
  assert.deepEqual([movesShown(linked).join(" "), linked.scene.step], [sequence, 20]);
  assert.deepEqual([stages.stagesOf(linked.scene), marks.marksOf(linked).ringed], [[], []]);
});

async function practising(stage, store) {
  const learner = store ?? (await taught("R U F D L B"));
  practice.startPractice(learner, stage, "GRYBOW");
  await learner.shuffling.result;
  return learner;
}

/** Deals the same cube every time, where `startPractice` picks one at random. */
async function practisingOn(scramble) {
  const store = await practising("cross_edge");
  const { own } = store.scene.doc;
  store.act(actions.newPuzzle, { cube: turned(SOLVED, scramble.split(" ")) }, { own });
  return store;
}

const progressOf = (store) => practice.practiceProgress(store.scene);

test("practice deals each stage in the lesson's colours, and dims the pieces of later stages", async () => {
  const litCounts = [];
  for (const stage of SOLVING_STAGES) {
    const store = await practising(stage);
    assert.equal(centresAt(store.scene.board.colours, "URFDLB"), "GRYBOW");
    assert.equal(progressOf(store).milestone.stage, stage);
    litCounts.push(marks.marksOf(store).highlights.length);
  }
  assert.deepEqual(litCounts, [14, 26, 34, 42, 54, 54, 54]);
});

test("hints name the case before any move, and lead a learner who makes quarter turns to the end", async () => {
  const pick = randomPicker(3);
  for (let round = 0; round < 6; round++) {
    const store = await practisingOn(randomMoves(pick, 40).join(" "));
    let stageIndex = 0;
    for (let count = 0; progressOf(store).milestone.stage; count++) {
      assert.ok(count < 400);
      // The stage's words do not go back while an algorithm has pieces out of place.
      assert.ok(SOLVING_STAGES.indexOf(progressOf(store).milestone.stage) >= stageIndex);
      stageIndex = SOLVING_STAGES.indexOf(progressOf(store).milestone.stage);
      if (practice.hintLevel(store) === "none") {
        assert.deepEqual(marks.marksOf(store).ringed, []);
        practice.askForHint(store);
        assert.ok(marks.marksOf(store).ringed.length > 0);
      }
      assert.equal(marks.marksOf(store).arrow, null);
      practice.askForHint(store);
      const { name } = marks.marksOf(store).arrow;
      store.act(actions.play, name.replace("2", pick(["", "'"])));
      // Now and then the learner turns the cube in their hands, even halfway through an algorithm.
      if (count % 23 === 22) store.act(actions.play, pick(["y", "y'", "x"]));
    }
    assert.ok(areInPlace(store.scene.board.colours, PLACES));
  }
});

test("a learner may take another case than the method would, and is led back after a wrong turn", async () => {
  // One corner faces right and another faces front.
  const store = await practisingOn("z2 L U' L' F' U F");
  const hinted = () => [progressOf(store).fitting?.description.name, progressOf(store).move];
  assert.equal(hinted()[0], "corner_facing_right");
  store.act(actions.play, "F'");
  assert.deepEqual(hinted(), ["corner_facing_front", "U'"]);
  store.act(actions.play, "L D");
  assert.deepEqual(
    [progressOf(store).strayMoves, progressOf(store).milestone.stage],
    [2, "first_corner"],
  );
  store.act(actions.rewind, 1);
  assert.deepEqual(hinted(), ["corner_facing_front", "U'"]);
});

test("the learner's own cube comes back at its step, even when Undo no longer reaches it", async () => {
  const store = await taught("R U F D L B");
  store.act(actions.seek, 12);
  const before = [movesShown(store), 12, stages.stagesOf(store.scene)];
  await practising("top_face", store);
  store.act(actions.play, "R U");
  await practising("top_face", store);
  store.setHistory({ ...store.history, past: [] });
  const later = await reopen(store);
  practice.leavePractice(later);
  while (later.solver.searching) await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual([movesShown(later), later.scene.step, stages.stagesOf(later.scene)], before);
  assert.equal(later.scene.doc.own.practice, undefined);
});
