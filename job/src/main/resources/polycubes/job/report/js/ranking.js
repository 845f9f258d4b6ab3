import { score } from "./census.js";
import { button, byId, checkedValues, element, selectById, whole } from "./dom.js";
import { PuzzleCard } from "./puzzle.js";

/**
 * The lists of hardest and easiest puzzles, beside the card of the chosen one.
 * @param {Census} census
 */
export function showRanking({ sizes, puzzles }) {
  const card = new PuzzleCard();
  const limit = selectById("size-limit");
  limit.append(...sizes.map(({ size }, i) => new Option(`${size} cubes`, String(i))));
  limit.selectedIndex = sizes.length - 1;
  byId("ranking-choice").addEventListener("change", list);
  list();

  function list() {
    const hardest = checkedValues("ranking-choice").includes("hardest");
    const { size, hardestList, easiestList } = sizes[limit.selectedIndex];
    const entries = (hardest ? hardestList : easiestList).map((index, place) => {
      const puzzle = puzzles[index];
      const rank = place === 0 ? "The" : `No. ${place + 1} of the`;
      const entry = button(
        "entry",
        () => {
          entries.forEach((other) => (other.ariaCurrent = String(other === entry)));
          card.show(
            puzzle,
            `${rank} ${hardest ? "hardest" : "easiest"} with pieces of up to ${size} cubes`,
          );
        },
        element("span", { class: "rank" }, String(place + 1)),
        element(
          "span",
          { class: "ids" },
          ...puzzle.pieces.split(" ").map((id) => element("span", {}, `${id} `)),
        ),
        element("b", {}, hardest ? score(puzzle.r / puzzle.s) : whole(puzzle.s)),
      );
      return entry;
    });
    byId("ranking").replaceChildren(...entries.map((entry) => element("li", {}, entry)));
    entries[0].click();
  }
}
