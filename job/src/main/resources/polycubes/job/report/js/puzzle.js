import { assemblyFilm } from "./assembly.js";
import { score } from "./census.js";
import { command } from "./command.js";
import { byId, describe, element, whole } from "./dom.js";
import { Player } from "./player.js";
import { Viewer, moved, portrait } from "./viewer.js";

/** No puzzle has more than eight pieces. */
const COLOURS = [
  "#e8604c",
  "#f4b73f",
  "#4fb477",
  "#3d8fdc",
  "#9b6fd6",
  "#4cc7cf",
  "#ee8fbb",
  "#a9b2bd",
];

/** @type {Record<string, string[]>} */
const RATINGS = {
  orientations: ["orientations", "The pieces' distinct orientations, summed"],
  come_apart: ["come apart", "Solutions, up to rotation, that can be taken apart by sliding"],
  effort: ["effort", "Placements that a plain search expects to make before its first solution"],
  tries: [
    "tries",
    "The same for a solver who starts with large pieces and notices hopeless pockets",
  ],
};

/**
 * @param {number} mask in which cell (x, y, z) is bit x + 3y + 9z
 * @param {number} piece its place in the puzzle
 * @returns {Body3}
 */
function bodyOf(mask, piece) {
  return {
    cells: d3
      .range(27)
      .filter((bit) => (mask >> bit) & 1)
      .map((bit) => [(bit % 3) - 1, (Math.floor(bit / 3) % 3) - 1, Math.floor(bit / 9) - 1]),
    colour: COLOURS[piece],
    mark: "ABCDEFGH"[piece],
    place: (point) => point,
  };
}

/** @param {Puzzle} puzzle */
function factsOf({ r, s, ratings }) {
  return [
    ["r/s", score(r / s), "Difficulty"],
    ["r", whole(r), "Placements of the pieces in the empty cube"],
    ["s", whole(s), "Oriented solutions"],
    ...Object.entries(ratings).map(([column, value]) => {
      const [name, meaning] = RATINGS[column];
      return [name, d3.format(",.1~f")(value), meaning];
    }),
  ];
}

/** One puzzle: its pieces, its figures, and its solution once that is asked for. */
export class PuzzleCard {
  #viewer = new Viewer("The solution");
  #player = new Player(this.#viewer);

  /** @type {Step[]} */
  #film = [];

  constructor() {
    byId("solution").append(this.#viewer.canvas, this.#player.controls);
    byId("reveal").addEventListener("click", () => this.#reveal(byId("solution").hidden));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} title
   */
  show(puzzle, title) {
    const ids = puzzle.pieces.split(" ");
    byId("puzzle-title").textContent = title;
    byId("puzzle-facts").replaceChildren(...describe(factsOf(puzzle)));
    byId("pieces").style.setProperty(
      "--columns",
      String(ids.length > 4 ? Math.ceil(ids.length / 2) : ids.length),
    );
    byId("pieces").replaceChildren(
      // A shape comes with its tall end at the front, where it would hide the rest.
      ...moved(puzzle.shapes.map(bodyOf), ([x, y, z]) => [y, -x, z]).map((body, i) =>
        portrait([{ ...body, mark: "" }], ids[i], element("b", {}, body.mark), ` ${ids[i]}`),
      ),
    );
    byId("print").replaceChildren(command(["export", ...ids, "--format", "stl", "--to", "puzzle"]));
    byId("stuck").hidden = puzzle.buildable;
    this.#film = assemblyFilm(puzzle.solution.map(bodyOf), puzzle.slides);
    this.#reveal(false);
  }

  /** @param {boolean} shown */
  #reveal(shown) {
    byId("solution").hidden = !shown;
    byId("reveal").ariaExpanded = String(shown);
    byId("reveal").textContent = shown ? "Hide the solution" : "Show a solution";
    this.#player.load(this.#film);
    if (shown) {
      this.#player.play();
      byId("solution").scrollIntoView({ block: "nearest" });
    }
  }
}
