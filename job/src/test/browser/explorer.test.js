import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, difference, drag, facts, open, picture, stepThrough } from "./session.js";

/** @typedef {import("./session.js").Page} Page */

/** @param {Page} page */
const selected = (page) => page.locator("#selected option:checked").textContent();

/** @param {Page} page */
const counts = (page) => page.locator("#counts td").allTextContents();

/**
 * How many moves the graph really draws, and says that it draws.
 * @param {Page} page
 */
async function drawn(page) {
  const paths = await page
    .locator(".link:not(.near, .route)")
    .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  const lines = paths.join("").split("M").length - 1;
  assert.equal(
    await page.locator("#shown").innerText(),
    `${lines.toLocaleString("en")} moves shown`,
  );
  return lines;
}

test("the graph has every solution and island, and filters its moves", async () => {
  const page = await open();
  assert.equal(await page.locator(".dot").count(), 240);
  assert.equal(await page.locator("text.island").count(), 40);
  assert.equal(await drawn(page), 304 + 8);
  await page.getByRole("checkbox", { name: "through the mirror" }).uncheck();
  assert.equal(await drawn(page), 304);
  await page.locator("#by-piece").getByLabel("Y").check();
  await page.locator("#by-piece").getByLabel("A").check();
  assert.equal(await drawn(page), 3);

  await page.locator("#by-piece").getByLabel("Y").uncheck();
  await page.locator("#by-piece").getByLabel("A").uncheck();
  const [, , threes, , fours] = (await counts(page)).map((count) => Number(count.replace(",", "")));
  await page.locator("#by-size").getByLabel("2").uncheck();
  await page.locator("#by-size").getByLabel("3").check();
  assert.equal(await drawn(page), threes);
  await page.locator("#by-size").getByLabel("4").check();
  assert.equal(await drawn(page), threes + fours);
});

test("zooming in finds room for every label, and the map then pans", async () => {
  const page = await open();
  const graph = page.locator("#graph");
  const whole = await graph.innerHTML();
  await page.getByLabel("Zoom in").click({ clickCount: 3 });
  assert.equal(await page.locator(".label").count(), 240);
  const views = [whole, await graph.innerHTML()];
  await drag(graph);
  views.push(await graph.innerHTML());
  await page.getByLabel("Zoom out").click();
  views.push(await graph.innerHTML());
  await graph.dispatchEvent("wheel", { deltaY: -20, ctrlKey: true, clientX: 400, clientY: 400 });
  views.push(await graph.innerHTML());
  assert.equal(new Set(views).size, 5);
  assert.equal(await selected(page), "B4f");
  await page.getByRole("button", { name: "Fit" }).click();
  assert.equal(await graph.innerHTML(), whole);

  await page.getByLabel("Zoom in").click({ clickCount: 3 });
  await page.locator("#selected").selectOption({ label: "R7d" });
  const [frame, dot] = [
    await graph.boundingBox(),
    await page.locator(".dot.selected").boundingBox(),
  ];
  assert.ok(
    frame && dot && dot.y > frame.y && dot.y < frame.y + frame.height,
    "it follows the selection",
  );
});

test("the 3-D model turns, and its balls can be picked", async () => {
  const page = await open();
  const graph = page.locator("#graph");
  await page.getByText("3-D").click();
  assert.equal(await page.locator(".solid .dot").count(), 240);
  const views = [await graph.innerHTML()];
  await drag(graph);
  views.push(await graph.innerHTML());
  await graph.press("ArrowUp");
  views.push(await graph.innerHTML());
  assert.equal(new Set(views).size, 3);
  assert.equal(await selected(page), "B4f");
  await page.locator(".dot").last().click({ force: true });
  assert.notEqual(await selected(page), "B4f");
});

test("a solution is selected by menu, click or arrow key, and shows its cube and moves", async () => {
  const page = await open();
  const cubes = [await picture(page.locator("#cube canvas"))];
  await page.locator("#selected").selectOption({ label: "R7d" });
  const { type, twin, side } = await facts(page.locator("#solution-facts"));
  assert.deepEqual([type, twin, side], ["R7", "R7dR", "real"]);
  assert.deepEqual(await page.locator("#moves h4").allTextContents(), [
    "2-piece moves (0)",
    "3-piece moves (0)",
    "4-piece moves (41)",
  ]);
  cubes.push(await picture(page.locator("#cube canvas")));

  await page.locator(".dot").first().click({ force: true });
  cubes.push(await picture(page.locator("#cube canvas")));
  await page.locator("#graph").press("ArrowDown");
  cubes.push(await picture(page.locator("#cube canvas")));
  assert.equal(new Set(cubes).size, 4);
  assert.equal(await page.locator(".label.urgent").textContent(), await selected(page));
});

test("a move's film ends on the cube that the move leads to", async () => {
  const page = await open();
  const cube = page.locator("#cube canvas");
  for (const [from, move, to] of [
    ["B4e", "BG", "B4f"],
    ["B4f", "YO", "B4eR"],
    ["R7c", "BUGO", "R7d"],
  ]) {
    await page.locator("#selected").selectOption({ label: to });
    const goal = await picture(cube);
    await page.locator("#selected").selectOption({ label: from });
    assert.ok((await difference(page, goal, await picture(cube))) > 0.01);
    await page
      .locator("#moves")
      .getByRole("button", { name: new RegExp(`^${move} to ${to}\\b`) })
      .click();
    assert.equal(await selected(page), to);
    assert.match(
      (await stepThrough(page.locator("#cube")))[0],
      new RegExp(`^${from} to ${to}. Take out`),
    );
    assert.ok((await difference(page, goal, await picture(cube))) < 0.002);
  }
});

test("two solutions give a shortest route", async () => {
  const page = await open();
  const summary = page.locator("#route-summary");
  await page.locator("#route-from").selectOption({ label: "B4e" });
  await page.locator("#route-to").selectOption({ label: "B4eR" });
  await page.locator("#route-largest").selectOption("2");
  assert.equal(await summary.innerText(), "2 moves, 1 through the mirror.");
  assert.equal(await page.locator(".link.route").count(), 2);
  await page.getByRole("button", { name: "Play the route" }).click();
  assert.equal(await selected(page), "B4eR");
  await page.locator("#route-moves .move").first().click();
  assert.match(String(await selected(page)), /^B4fR?$/);

  await page.locator("#route-to").selectOption({ label: "R7d" });
  assert.equal(await summary.innerText(), "No route has only moves of up to 2 pieces.");
  await page.locator("#route-largest").selectOption("4");
  await page.locator("#selected").selectOption({ label: "R7d" });
  await page
    .locator(".dot")
    .first()
    .click({ force: true, modifiers: ["Shift"] });
  assert.equal(await page.locator("#route-from option:checked").textContent(), "R7d");
  assert.match(await summary.innerText(), /^[123] moves?\b/);
});

test("flipping an island changes the counts, the labels and the command", async () => {
  const page = await open();
  const before = await counts(page);
  await page.getByRole("button", { name: "Flip island A," }).click();
  await page.getByRole("button", { name: "Flip island C," }).click();
  const after = await counts(page);
  const [inside, through] = after.slice(2, 4).map((count) => parseInt(count.replace(",", "")));
  assert.ok(inside < Number(before[2]));
  assert.equal(2 * inside + through, 1578);
  assert.equal(await selected(page), "B2fR");
  assert.match(
    await copied(page.locator("#flip-command")),
    /^\.\/polycubes somap .*--flip A --flip C --overwrite$/,
  );

  await page.getByRole("button", { name: "Undo all flips" }).click();
  assert.deepEqual(await counts(page), before);
  assert.doesNotMatch(await page.locator("#flip-command").innerText(), /--flip/);
});
