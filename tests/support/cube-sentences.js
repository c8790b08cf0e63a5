/**
 * What each English sentence about the cube claims, as a test on a cube of sticker-cube.js. Looking
 * up a sentence that is not here throws, so no sentence can change or be added unchecked.
 */

import assert from "node:assert/strict";
import {
  areInPlace,
  at,
  BOTTOM_CORNERS,
  BOTTOM_EDGES,
  centresAt,
  isInPlace,
  LOWER_LAYERS,
  MIDDLE_EDGES,
  PLACES,
  pieceAt,
  pieceOf,
  placeOf,
  SIDES,
  SOLVED,
  TOP_CORNERS,
  TOP_EDGES,
  turned,
} from "./sticker-cube.js";

const lookUp = (claims) =>
  Object.assign(
    (sentence) => claims[sentence] ?? assert.fail(`Nothing checks this sentence: ${sentence}`),
    { sentences: Object.keys(claims) },
  );

export const ROTATIONS = [[], ["y"], ["y2"], ["y'"]];
const holdsOf = (cube) => ROTATIONS.map((rotation) => turned(cube, rotation));

const [top, bottom] = [(cube) => at(cube, "U"), (cube) => at(cube, "D")];
const withTopUp = (cube, places) => places.filter((place) => at(cube, place)[0] === top(cube));
const has = (cube, place, colour) => at(cube, place).includes(colour);
const wrongPieces = (cube, places) =>
  places.filter((place) => !isInPlace(cube, place)).map((place) => pieceAt(cube, place));
const isSolved = (cube) => areInPlace(cube, PLACES);
const hasTopCross = (cube) => withTopUp(cube, TOP_EDGES).length === 4;
const hasTopFace = (cube) => hasTopCross(cube) && withTopUp(cube, TOP_CORNERS).length === 4;
const isLine = (cube) => ["UF,UB", "UR,UL"].includes(String(withTopUp(cube, TOP_EDGES)));
const isL = (cube) => withTopUp(cube, TOP_EDGES).length === 2 && !isLine(cube);
const isFish = (cube) => hasTopCross(cube) && withTopUp(cube, TOP_CORNERS).length === 1;
const hasHeadlightsAtBack = (cube) => at(cube, "BUL")[0] === at(cube, "BUR")[0];
const countHeadlights = (cube) => holdsOf(cube).filter(hasHeadlightsAtBack).length;
const isBackFinished = (cube) => new Set(cube.slice(45)).size === 1;
const countFinishedSides = (cube) => holdsOf(cube).filter(isBackFinished).length;

/** The pieces that can be brought to `place` by turning the whole cube, and then pass the test. */
const piecesSeenAt = (place, test) => (cube) =>
  holdsOf(cube)
    .filter((held) => test(at(held, place), held))
    .map((held) => pieceAt(held, place));

/** Top edges without the top colour whose top sticker matches `side` when they are matched in front. */
const edgesGoing = (side) =>
  piecesSeenAt(
    "UF",
    ([up, out], cube) =>
      ![up, out].includes(top(cube)) &&
      holdsOf(cube).some((held) => at(held, "F") === out && at(held, side) === up),
  );

/** For a sentence that is about the whole top and not about one piece. */
const pattern = (test) => (cube) => (test(cube) ? [null] : []);

/** How the cube looks at the end of a stage. */
export const goalOf = lookUp({
  "Make a {bottom} cross on the bottom, with each edge's other colour under the centre of that colour.":
    (cube) => areInPlace(cube, BOTTOM_EDGES),
  "Put the four {bottom} corners in place, which finishes the bottom layer.": (cube) =>
    areInPlace(cube, [...BOTTOM_EDGES, ...BOTTOM_CORNERS]),
  "Put the four edges that have no {bottom} or {top} in place, which finishes the middle layer.": (
    cube,
  ) => areInPlace(cube, MIDDLE_EDGES),
  "Make a {top} cross on top. The corners do not matter yet.": hasTopCross,
  "Make the whole top {top}. The sides do not matter yet.": hasTopFace,
  "Put the four top corners in place.": (cube) => areInPlace(cube, TOP_CORNERS),
  "Put the top edges in place, which solves the cube.": isSolved,
});

/** Each gives the pieces that the sentence is true of, and none if it is false. */
export const subjectsOf = lookUp({
  "The {bottom} cross is already there, and one turn of the bottom would match all four edges to their centres.":
    pattern((cube) =>
      ["D", "D2", "D'"].some((move) => areInPlace(turned(cube, [move]), BOTTOM_EDGES)),
    ),
  "An edge in the top layer has {bottom} facing up.": piecesSeenAt(
    "UF",
    ([up], cube) => up === bottom(cube),
  ),
  "An edge in the top layer has {bottom} on its side.": piecesSeenAt(
    "FU",
    ([out], cube) => out === bottom(cube),
  ),
  "An edge in the middle layer has {bottom} facing you when it is at the front right.":
    piecesSeenAt("FR", ([front], cube) => front === bottom(cube)),
  "An edge in the middle layer has {bottom} facing right when it is at the front right.":
    piecesSeenAt("RF", ([right], cube) => right === bottom(cube)),
  "All four {bottom} edges are in the bottom layer, but one is flipped or under the wrong centre.":
    (cube) =>
      BOTTOM_EDGES.every((place) => has(cube, place, bottom(cube)))
        ? wrongPieces(cube, BOTTOM_EDGES)
        : [],
  "A corner in the top layer has {bottom} facing right when it is at the front right.":
    piecesSeenAt("RUF", ([right], cube) => right === bottom(cube)),
  "A corner in the top layer has {bottom} facing you when it is at the front right.": piecesSeenAt(
    "FUR",
    ([front], cube) => front === bottom(cube),
  ),
  "A corner in the top layer has {bottom} facing up.": piecesSeenAt(
    "UFR",
    ([up], cube) => up === bottom(cube),
  ),
  "No corner in the top layer has {bottom}, but one in the bottom is twisted or in the wrong place.":
    (cube) =>
      TOP_CORNERS.some((place) => has(cube, place, bottom(cube)))
        ? []
        : wrongPieces(cube, BOTTOM_CORNERS),
  "A top edge has no {top}. With its side colour over the matching centre, its top colour matches the next centre to the right.":
    edgesGoing("R"),
  "A top edge has no {top}. With its side colour over the matching centre, its top colour matches the next centre to the left.":
    edgesGoing("L"),
  "Every edge in the top layer has {top}, but one in the middle layer is flipped or in the wrong place.":
    (cube) =>
      TOP_EDGES.every((place) => has(cube, place, top(cube)))
        ? wrongPieces(cube, MIDDLE_EDGES)
        : [],
  "Two opposite edges have {top} on top.": pattern(isLine),
  "Two neighbouring edges have {top} on top.": pattern(isL),
  "No edge has {top} on top.": pattern((cube) => withTopUp(cube, TOP_EDGES).length === 0),
  "Just one corner has {top} on top: it is the fish's head.": pattern(isFish),
  "No corner has {top} on top.": pattern((cube) => withTopUp(cube, TOP_CORNERS).length === 0),
  "Two corners have {top} on top.": pattern((cube) => withTopUp(cube, TOP_CORNERS).length === 2),
  "On every side, the two top corners show the same colour.": pattern(
    (cube) => countHeadlights(cube) === 4,
  ),
  "On just one side, the two top corners show the same colour, like headlights.": pattern(
    (cube) => countHeadlights(cube) === 1,
  ),
  "On no side do the two top corners show the same colour.": pattern(
    (cube) => countHeadlights(cube) === 0,
  ),
  "Just one of the four sides is all one colour.": pattern(
    (cube) => countFinishedSides(cube) === 1,
  ),
  "None of the four sides is all one colour.": pattern((cube) => countFinishedSides(cube) === 0),
});

const isMatchedOn = (side) => (cube, piece) =>
  pieceAt(cube, `U${side}`) === piece && at(cube, `${side}U`)[0] === at(cube, side);

/** Whether a cube is held as the sentence says, for one of the subjects of the sentence before it. */
export const isHeldAs = lookUp({
  "Turn the bottom until they match.": (cube) => areInPlace(cube, BOTTOM_EDGES),
  "Turn the top until the edge is above the centre of its other colour, and hold that side in front.":
    (cube, piece) => pieceAt(cube, "UF") === piece && piece.includes(at(cube, "F")),
  "Turn the top until the corner is between the centres of its other two colours, and hold it at the front right.":
    (cube, piece) => pieceAt(cube, "UFR") === piece && piece === pieceOf(centresAt(cube, "DFR")),
  "Hold it at the front right.": (cube, piece) => /^[UD]?FR$/.test(placeOf(cube, piece)),
  "Hold it in front.": (cube, piece) => /^[UD]F$/.test(placeOf(cube, piece)),
  "Turn the top until its side colour matches, and hold that side in front.": isMatchedOn("F"),
  "Turn the top until its side colour matches, and hold that side on the right.": isMatchedOn("R"),
  "Hold them at the left and the right.": (cube) => withTopUp(cube, ["UL", "UR"]).length === 2,
  "Hold them at the back and the left.": (cube) => withTopUp(cube, ["UB", "UL"]).length === 2,
  "Hold any side in front.": () => true,
  "Hold the head at the front left.": (cube) => at(cube, "UFL")[0] === top(cube),
  "Hold the cube so that the front left corner has {top} facing left.": (cube) =>
    at(cube, "LUF")[0] === top(cube),
  "Hold the cube so that the front left corner has {top} facing you.": (cube) =>
    at(cube, "FUL")[0] === top(cube),
  "Turn the top until they match the centres.": (cube) => areInPlace(cube, TOP_CORNERS),
  // "That side" is the one with headlights until every side has them, and then the finished one.
  "Hold that side at the back.": (cube) =>
    countHeadlights(cube) === 4 ? isBackFinished(cube) : hasHeadlightsAtBack(cube),
});

/** `piece` is the case's subject, `moves` are its moves and `isGoal` is its stage's goal. */
export const isResultOf = lookUp({
  "That finishes this stage.": (cube, { isGoal }) => isGoal(cube),
  "The piece goes into its place.": (cube, { piece }) => isInPlace(cube, placeOf(cube, piece)),
  "The piece comes out into the top layer.": (cube, { piece }) => placeOf(cube, piece)[0] === "U",
  "It goes to the top, {bottom} up.": (cube, { piece }) =>
    TOP_EDGES.includes(placeOf(cube, piece)) && at(cube, placeOf(cube, piece))[0] === bottom(cube),
  "You get a line.": isLine,
  "You get an L shape.": isL,
  "You get a fish.": isFish,
  "The top is finished, or you get a fish that one more Sune finishes.": (cube, { moves }) =>
    hasTopFace(cube) ||
    (isFish(cube) &&
      holdsOf(cube).some(
        (held) => at(held, "UFL")[0] === top(held) && hasTopFace(turned(held, moves)),
      )),
  "Every side gets headlights.": (cube) => countHeadlights(cube) === 4,
  "One side gets headlights.": (cube) => countHeadlights(cube) === 1,
  "If the cube is not solved yet, the same moves once more solve it.": (cube, { moves }) =>
    isSolved(cube) || isSolved(turned(cube, moves)),
  "One side gets finished.": (cube) => countFinishedSides(cube) === 1,
});

const changedBy = (moves) => PLACES.filter((place) => !isInPlace(turned(SOLVED, moves), place));
const isTrigger = ([lift, turn, back, ...more], face) =>
  lift[0] === face &&
  placeOf(turned(SOLVED, [lift]), pieceAt(SOLVED, "DFR"))[0] === "U" &&
  turn[0] === "U" &&
  turned(SOLVED, [lift, back]) === SOLVED &&
  more.length === 0;

/** Whether the sentence is true of an algorithm's moves. */
export const describesAlgorithm = lookUp({
  "A trigger is three turns: lift the bottom front right corner to the top, turn the top, and undo the first turn. The right trigger lifts with the right face.":
    (moves) => isTrigger(moves, "R"),
  "The front trigger lifts the bottom front right corner with the front face, turns the top, and undoes the first turn.":
    (moves) => isTrigger(moves, "F"),
  "The double trigger is a right trigger with a half turn of the top.": (moves) =>
    isTrigger(moves, "R") && moves[1] === "U2",
  "The edge flip turns two top edges over, and keeps the two lower layers.": (moves) => {
    const cube = turned(SOLVED, moves);
    return withTopUp(cube, TOP_EDGES).length === 2 && areInPlace(cube, LOWER_LAYERS);
  },
  "Sune is the cubers' name for seven turns that twist every top corner but the front left one. They keep the top cross and the two lower layers.":
    (moves) => {
      const cube = turned(SOLVED, moves);
      const untwisted = withTopUp(cube, TOP_CORNERS).map((place) => pieceAt(cube, place));
      const isKept = hasTopCross(cube) && areInPlace(cube, LOWER_LAYERS);
      return moves.length === 7 && String(untwisted) === pieceAt(SOLVED, "UFL") && isKept;
    },
  "The corner cycle moves every top corner but the front left one, and nothing else.": (moves) =>
    String(changedBy(moves)) === "UFR,URB,UBL",
  "The edge cycle moves every top edge but the back one, and nothing else.": (moves) =>
    String(changedBy(moves)) === "UF,UR,UL",
});

/** Stickers that can all be told apart. */
const NUMBERED = String.fromCharCode(...Array.from({ length: 54 }, (_, index) => 256 + index));

/** Whether the guide's opening words on pieces, holding and moves are true. */
export const isBasicTrue = lookUp({
  "A centre has one colour, an edge two and a corner three. Centres never change places, so each gives its face's colour. A piece is in place when each of its stickers matches the centre of its face. A layer is a level slice of the cube: the top, middle or bottom one.":
    () =>
      PLACES.every(
        (place) => pieceAt(SOLVED, place).length === place.length && isInPlace(SOLVED, place),
      ) && [..."URFDLB"].every((move) => centresAt(turned(SOLVED, [move]), "URFDLB") === "WRGYOB"),
  "Keep the {bottom} centre underneath and the {top} one on top. The front is the side that faces you. To hold something at the front, back, left or right, turn the whole cube in your hands, with {top} staying on top.":
    () => holdsOf(turned(SOLVED, ["z2"])).every((held) => bottom(held) + top(held) === "WY"),
  // The facelets of a face run row by row as it is seen from outside, so its first goes to its third.
  "A letter turns one face a quarter turn clockwise, as seen when you look straight at that face. With ' it turns the other way, and with 2 a half turn. Keep the same side in front until a case's moves are over.":
    () =>
      [..."URFDLB"].every((face, index) =>
        Object.entries({ "": 2, 2: 8, "'": 6 }).every(
          ([suffix, offset]) =>
            turned(NUMBERED, [face + suffix])[9 * index + offset] === NUMBERED[9 * index],
        ),
      ),
});

const carries = (from, to) => (move) => at(turned(SOLVED, [move]), to) === at(SOLVED, from);

/** Whether the caption is true of a move. */
export const describesMove = lookUp({
  "Top: back row to the right": carries("UB", "UR"),
  "Top: back row to the left": carries("UB", "UL"),
  "Right: front column up": carries("RF", "RU"),
  "Right: front column down": carries("RF", "RD"),
  "Front: top row to the right": carries("FU", "FR"),
  "Front: top row to the left": carries("FU", "FL"),
  "Left: front column down": carries("LF", "LD"),
  "Left: front column up": carries("LF", "LU"),
  "Back: a half turn": carries("BU", "BD"),
});

const EDGES = [...TOP_EDGES, ...BOTTOM_EDGES, "FR", "BR", "BL", "FL"];
const isOnAxis = (cube, colour, faces) => centresAt(cube, faces).includes(colour);
/** An edge is flipped unless its first sticker has the colour that ranks first: U or D, then F or B. */
const countFlipped = (cube) =>
  EDGES.filter((place) => {
    const [first, second] = at(cube, place);
    return isOnAxis(cube, second, "UD") || isOnAxis(cube, first, "RL");
  }).length;
const showsOwnAxis = (cube, face) => {
  const axis = ["UD", "RL", "FB"].find((faces) => faces.includes(face));
  const start = 9 * "URFDLB".indexOf(face);
  return [...cube.slice(start, start + 9)].every((colour) => isOnAxis(cube, colour, axis));
};
const endsAmong =
  (places) =>
  (cube, { piece }) =>
    places.includes(placeOf(cube, piece)) && isInPlace(cube, placeOf(cube, piece));

/**
 * Whether a stage's advice is true of the cube at its end. `piece` is the colours that the advice
 * names, `moves` are the stage's, and `rest` are those of all later stages.
 */
export const isAdviceTrue = lookUp({
  ...Object.fromEntries(goalOf.sentences.slice(3).map((sentence) => [sentence, goalOf(sentence)])),
  "Turn the whole cube so that the {bottom} centre is underneath. Centres never change places, so each tells its face's colour.":
    (cube, { moves, rest }) => {
      const end = turned(
        cube,
        rest.filter((move) => !move.startsWith("y")),
      );
      return (
        moves.every((move) => /^[xyz]/.test(move)) &&
        centresAt(end, "URFDLB") === centresAt(cube, "URFDLB")
      );
    },
  "Find the {piece} edge. It goes in the bottom cross.": endsAmong(BOTTOM_EDGES),
  "Find the {piece} corner. It goes in the bottom layer.": endsAmong(BOTTOM_CORNERS),
  "Find the {piece} edge. It goes in the middle layer.": endsAmong(MIDDLE_EDGES),
  "Solve the four {bottom} edges at the bottom. Look for each one's other colour to meet its centre.":
    (cube) => areInPlace(cube, BOTTOM_EDGES),
  "Find the {piece} corner and the edge with its two side colours. They go between the centres of those two colours.":
    (cube, { piece }) =>
      endsAmong(BOTTOM_CORNERS)(cube, { piece }) &&
      endsAmong(MIDDLE_EDGES)(cube, { piece: piece.replace(bottom(cube), "") }),
  "Make the whole top {top}, keeping the first two layers. Look only at where the {top} stickers point.":
    (cube) => hasTopFace(cube) && areInPlace(cube, LOWER_LAYERS),
  "Move the top pieces to their places, which solves the cube.": isSolved,
  "Orient every edge, so that no quarter turn of F or B is needed again. Watch those turns: each flips four edges.":
    (cube, { rest }) =>
      countFlipped(cube) === 0 &&
      !rest.some((move) => /^[FB]'?$/.test(move)) &&
      ["F", "F'", "B", "B'"].every((move) => countFlipped(turned(cube, [move])) === 4),
  "Orient the corners and bring the middle edges to the middle layer. Look for only {top} and {bottom} on the top and bottom.":
    (cube) => showsOwnAxis(cube, "U") && showsOwnAxis(cube, "D"),
  "Reach a cube that half turns can solve. Look for each face to show only its own colour and the opposite one.":
    (cube, { rest }) =>
      rest.every((move) => move.endsWith("2")) &&
      ["U", "D", ...SIDES].every((face) => showsOwnAxis(cube, face)),
  "Solve the cube with half turns alone. Each face swaps stickers only with the opposite one.": (
    cube,
    { moves },
  ) =>
    isSolved(cube) &&
    moves.every(
      (move) =>
        move.endsWith("2") && SIDES.every((face) => showsOwnAxis(turned(cube, [move]), face)),
    ),
});
