import { byId, describe, row, whole } from "./dom.js";

/** Difficulty, to three significant digits. */
export const score = d3.format(",.3~r");

/**
 * The totals around the histogram.
 * @param {Census} census
 */
export function showCensus({ sizes }) {
  const puzzles = d3.sum(sizes, (size) => size.puzzles);
  const unique = d3.sum(sizes, (size) => size.unique);
  const solutions = d3.sum(sizes, (size) => size.solutions);
  const hardest = Math.max(...sizes.map((size) => size.hardest));
  byId("largest-size").textContent = String(sizes[sizes.length - 1].size);
  byId("census-totals").append(
    ...describe([
      ["puzzles", whole(puzzles)],
      ["oriented solutions", whole(solutions)],
      ["puzzles with s = 24", whole(unique)],
      ["highest r/s", score(hardest)],
    ]),
  );
  byId("sizes").append(
    ...sizes.map((size) =>
      row([
        String(size.size),
        ...[size.puzzles, size.unique, size.solutions].map(whole),
        score(size.hardest),
      ]),
    ),
  );
}
