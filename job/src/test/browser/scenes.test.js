import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, drag, open, picture, stepThrough } from "./session.js";

test("the mirror scene ends as it began", async () => {
  const page = await open();
  const scene = page.locator("#mirror-scene");
  await scene.scrollIntoViewIfNeeded();
  const start = await picture(scene.locator("canvas"));
  assert.equal(await scene.getByRole("slider").inputValue(), "0", "reduced motion holds it still");
  assert.match(
    (await stepThrough(scene)).join(" "),
    /bg makes it B4f.*oy makes it B2e.*switches off.*through the frame.*switches on/,
  );
  assert.ok((await difference(page, start, await picture(scene.locator("canvas")))) < 0.0002);
  await scene.getByRole("slider").fill("2");
  assert.ok((await difference(page, start, await picture(scene.locator("canvas")))) > 0.005);
});

test("with motion, the mirror scene starts when it is seen, and loops", async () => {
  const page = await open({ reducedMotion: "no-preference" });
  const scene = page.locator("#mirror-scene");
  const slider = scene.getByRole("slider");
  assert.equal(await slider.inputValue(), "0");
  await page.getByRole("link", { name: "Mirror" }).click();
  await scene.getByRole("button", { name: "Pause" }).click();
  await slider.fill(String(Number(await slider.getAttribute("max")) - 0.25));
  await scene.getByText("all is as it began").waitFor();
  await scene.getByRole("button", { name: "Play" }).click();
  await scene.getByText("Move bg").waitFor();
});

test("the Diamond's three moves carry glued pairs, and leave the dot in three places", async () => {
  const page = await open();
  const firsts = [];
  const ends = [];
  for (const card of await page.locator("#diamond-moves .card").all()) {
    firsts.push(
      `${(await card.locator("h3").innerText()).slice(0, 4)} ${(await stepThrough(card))[0]}`,
    );
    ends.push(await picture(card.locator("canvas")));
  }
  assert.deepEqual(firsts, [
    "bury R7c to R7d. Take out B+U and Y+R.",
    "gory R7c to R7d. Take out Y+R and G+O.",
    "bugo R7c to R7d. Take out B+U and G+O.",
  ]);
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    const apart = await difference(page, ends[a], ends[b]);
    assert.ok(apart > 0.0005 && apart < 0.02, `the cubes differ by ${apart}`);
  }

  assert.deepEqual((await page.locator("#glued figcaption").allTextContents()).sort(), [
    "A",
    "B + U",
    "G + O",
    "Y + R",
  ]);
  const pair = page.getByRole("img", { name: "Piece BU" });
  const before = await picture(pair);
  await drag(pair);
  assert.notEqual(await picture(pair), before);
});
