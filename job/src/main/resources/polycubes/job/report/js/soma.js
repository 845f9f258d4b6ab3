import { element } from "./dom.js";
import { inkOn } from "./pen.js";

/** The pieces' letters and their traditional colours. @type {Record<string, string>} */
export const SOMA = {
  B: "#9a6238",
  Y: "#f5d547",
  G: "#3fa562",
  O: "#f5923a",
  U: "#3579d8",
  R: "#d93f44",
  A: "#454a55",
};

/**
 * The seven pieces of a solution.
 * @param {string} letters 27 of them: top layer first, back row first, left to right
 * @returns {Body3[]}
 */
export function somaBodies(letters) {
  return Object.entries(SOMA).map(([mark, colour]) => ({
    cells: d3
      .range(27)
      .filter((i) => letters[i] === mark)
      .map((i) => [(i % 3) - 1, 1 - (Math.floor(i / 3) % 3), 1 - Math.floor(i / 9)]),
    colour,
    mark,
    place: (point) => point,
  }));
}

/**
 * A piece's letter on its colour.
 * @param {string} letter
 */
export function swatch(letter) {
  const style = `background: ${SOMA[letter]}; color: ${inkOn(SOMA[letter])}`;
  return element("span", { class: "swatch", style }, letter);
}

/**
 * A move's pieces as swatches, with a plus sign between glued pairs.
 * @param {string[]} parts
 */
export function swatches(parts) {
  const letters = [...parts.join(parts[0].length > 1 ? "+" : "")];
  return element(
    "span",
    { class: "swatches" },
    ...letters.map((letter) => (letter in SOMA ? swatch(letter) : letter)),
  );
}
