import { showCensus } from "./census.js";
import { command } from "./command.js";
import { showDiamond } from "./diamond.js";
import { byId } from "./dom.js";
import { showExplorer } from "./explorer.js";
import { SomaMap } from "./map.js";
import { showMirror } from "./mirror.js";
import { showRanking } from "./ranking.js";

/** @type {ReportData} */
const { version, folder, census, somap } = JSON.parse(byId("data").textContent);

/**
 * Keeps the elements that need a job's results, or else those that say how to get them.
 * @param {string} job
 * @param {boolean} done
 */
function keepFor(job, done) {
  byId(`get-${job}`).append(command([job, ...folder]), command(["report", ...folder]));
  document
    .querySelectorAll(`[data-${done ? "lacks" : "needs"}="${job}"]`)
    .forEach((part) => part.remove());
}

byId("version").textContent = version;
keepFor("census", census !== undefined);
keepFor("somap", somap !== undefined);
document.body.classList.add("ready");

if (census) {
  showCensus(census);
  showRanking(census);
}
if (somap) {
  const map = new SomaMap(somap);
  showExplorer(map, { ...somap.recipe, options: [...folder, ...somap.recipe.options] });
  showMirror(map);
  showDiamond(map);
}
