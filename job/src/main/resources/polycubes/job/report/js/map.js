/**
 * The 480 solutions, their moves, and which of each pair of twins is real. That starts as in the
 * results, and changes as the user flips islands.
 */
export class SomaMap {
  /** The islands that differ from the results. @type {Set<string>} */
  flipped = new Set();

  /** @param {Somap} somap */
  constructor({ solutions, moves }) {
    this.solutions = solutions;

    /** Every move, once in each direction. @type {Move[]} */
    this.moves = Object.entries(moves).flatMap(([name, ends]) => {
      const pieces = name.replace("+", "");
      const parts = name.includes("+") ? name.split("+") : [...name];
      return ends.map((from, i) => ({ from, to: ends[i ^ 1], pieces, parts }));
    });
    this.byStart = d3.group(this.moves, (move) => move.from);

    /** Each island's pairs of twins, largest island first. */
    this.islands = new Map(
      d3.sort(
        d3.group(
          d3.range(solutions.length).filter((id) => this.pair(id) === id),
          (id) => solutions[id].island,
        ),
        ([, pairs]) => -pairs.length,
      ),
    );
  }

  /**
   * What a solution and its twin are both known by: the lower of their ids.
   * @param {number} id
   */
  pair(id) {
    return Math.min(id, this.solutions[id].twin);
  }

  /** @param {number} id */
  isReal(id) {
    const { real, island } = this.solutions[id];
    return real !== this.flipped.has(island);
  }

  /**
   * Whichever of a solution and its twin is on the map.
   * @param {number} id
   */
  realOf(id) {
    return this.isReal(id) ? id : this.solutions[id].twin;
  }

  /** @param {number} id */
  label(id) {
    const { island, label } = this.solutions[id];
    const { name } = this.solutions[this.realOf(id)];
    return this.flipped.has(island) ? name + (this.isReal(id) ? "" : "R") : label;
  }

  /**
   * A solution by its standard name, whatever its label is on this map.
   * @param {string} name
   */
  named(name) {
    return this.solutions.findIndex((solution) => solution.name === name);
  }

  /** @param {string} island */
  flip(island) {
    if (!this.flipped.delete(island)) {
      this.flipped.add(island);
    }
  }

  /** @param {number} id */
  movesFrom(id) {
    return this.byStart.get(id) ?? [];
  }

  /** @param {Move} move */
  crosses({ from, to }) {
    return this.isReal(from) !== this.isReal(to);
  }

  /**
   * How many moves of a size stay inside the map, and how many go through the mirror.
   * @param {number} size
   */
  count(size) {
    const leaving = this.moves.filter(
      (move) => move.pieces.length === size && this.isReal(move.from),
    );
    const through = leaving.filter((move) => this.crosses(move)).length;
    return { inside: (leaving.length - through) / 2, through };
  }

  /**
   * A shortest sequence of moves, if there is any. Like `somap --route`, it breaks ties by the
   * pieces handled, and then by the trips through the mirror.
   * @param {number} from
   * @param {number} to
   * @param {number} largest the most pieces in one move
   */
  route(from, to, largest) {
    /** @param {Move[]} route */
    const cost = (route) =>
      d3.sum(route, (move) => 1e6 + 1e3 * move.pieces.length + Number(this.crosses(move)));
    /** A map visits the entries that are added on the way, so this is also the queue. */
    const routes = new Map([[from, /** @type {Move[]} */ ([])]]);
    for (const [id, route] of routes) {
      for (const move of this.movesFrom(id).filter((next) => next.pieces.length <= largest)) {
        const rival = routes.get(move.to);
        if (!rival || cost([...route, move]) < cost(rival)) {
          routes.set(move.to, [...route, move]);
        }
      }
    }
    return routes.get(to);
  }
}
