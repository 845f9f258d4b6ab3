import { placeLabels, uncrowded } from "./labels.js";

const HUES = [
  "#5b8fd1",
  "#e08a3c",
  "#4aa876",
  "#c765a8",
  "#8b78d6",
  "#c7a52e",
  "#3aa9b5",
  "#d9675f",
];

/** In 3-D, balls and sticks are drawn in this many layers, from the back to the front. */
const LAYERS = 10;

/** @param {number} island its rank by size */
const hueOf = (island) => (island === 0 ? 0 : 1 + ((island - 1) % (HUES.length - 1)));

/** @param {Link[]} links */
const pathOf = (links) =>
  links
    .map(({ a, b }) => `M${a.x.toFixed(1)},${a.y.toFixed(1)}L${b.x.toFixed(1)},${b.y.toFixed(1)}`)
    .join("");

/** Draws the graph's islands, moves, solutions and labels, given where they fall on the screen. */
export class Drawing {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.svg = d3.select(parent).append("svg").attr("aria-hidden", "true");
    const balls = this.svg.append("defs").selectAll().data(HUES).join("radialGradient");
    balls
      .attr("id", (_, i) => `ball-${i}`)
      .attr("cx", 0.35)
      .attr("cy", 0.3)
      .attr("r", 0.75);
    balls
      .selectAll()
      .data((hue) => [
        d3.interpolateRgb(hue, "white")(0.75),
        hue,
        d3.rgb(hue).darker(1.4).formatHex(),
      ])
      .join("stop")
      .attr("offset", (_, i) => i / 2)
      .attr("stop-color", (colour) => colour);

    this.shores = this.svg.append("g");
    const layers = this.svg.append("g").selectAll().data(d3.range(LAYERS)).join("g");
    this.links = layers.append("g");
    this.dots = layers.append("g");
    this.names = this.svg.append("g");
    this.labels = this.svg.append("g");
  }

  /**
   * @param {Dot[]} dots
   * @param {Link[]} links
   * @param {string[]} islands their names, by rank
   * @param {boolean} solid whether this is the 3-D model
   */
  draw(dots, links, islands, solid) {
    /** @param {number} nearness from 0 to 1 */
    const layerOf = (nearness) => Math.min(LAYERS - 1, Math.floor(nearness * LAYERS));
    const dotLayers = d3.group(
      d3.sort(dots, (dot) => dot.nearness),
      (dot) => layerOf(dot.nearness),
    );
    const linkLayers = d3.group(
      links,
      ({ a, b }) => layerOf(Math.min(a.nearness, b.nearness)),
      (link) => link.style,
    );
    this.svg.classed("solid", solid);
    this.links
      .selectAll("path")
      .data((layer) => [...(linkLayers.get(layer) ?? [])])
      .join("path")
      .attr("class", ([style]) => `link ${style}`)
      .attr("d", ([, alike]) => pathOf(alike));
    this.dots
      .selectAll("circle")
      .data((layer) => dotLayers.get(layer) ?? [])
      .join("circle")
      .attr("class", (dot) => `dot ${dot.style}`)
      .attr("cx", (dot) => dot.x)
      .attr("cy", (dot) => dot.y)
      .attr("r", (dot) => dot.radius)
      .attr("fill", (dot) => (solid ? `url(#ball-${hueOf(dot.island)})` : HUES[hueOf(dot.island)]));

    const names = this.#drawIslands(dots, islands, solid);
    const wanted = d3.sort(
      dots,
      (dot) => !dot.urgent,
      (dot) => -dot.nearness,
    );
    this.labels
      .selectAll("text")
      .data(placeLabels(wanted, names))
      .join("text")
      .attr("class", (label) => (label.urgent ? "label urgent" : "label"))
      .attr("x", (label) => label.x)
      .attr("y", (label) => label.y)
      .text((label) => label.text);
  }

  /**
   * @param {Dot[]} dots
   * @param {string[]} islands
   * @param {boolean} solid
   * @returns the boxes that the islands' names take up
   */
  #drawIslands(dots, islands, solid) {
    const groups = d3.groups(dots, (dot) => dot.island);
    const shore = 2.4 * Math.min(...dots.map((dot) => dot.radius));
    this.shores
      .selectAll("path")
      .data(solid ? [] : groups)
      .join("path")
      .attr("class", "shore")
      .attr("color", ([island]) => HUES[hueOf(island)])
      .attr("stroke-width", 2 * shore)
      .attr("d", ([, members]) => {
        const points = members.map(({ x, y }) => /** @type {[number, number]} */ ([x, y]));
        return `M${(d3.polygonHull(points) ?? points).join("L")}Z`;
      });

    const wanted = groups.map(([island, members]) => {
      const [{ x, y, radius }] = d3.sort(
        members,
        (dot) => Math.round(dot.y),
        (dot) => dot.x,
      );
      const text = islands[island];
      return {
        text,
        x,
        y: y - (solid ? radius : shore) - 6,
        halfWidth: 4.5 * text.length,
        halfHeight: 6,
      };
    });
    const names = uncrowded(wanted);
    this.names
      .selectAll("text")
      .data(names)
      .join("text")
      .attr("class", "island")
      .attr("x", (name) => name.x)
      .attr("y", (name) => name.y)
      .text((name) => name.text);
    return names;
  }
}
