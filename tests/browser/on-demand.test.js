/** Parts of the site that are downloaded late, when the network is slow or gone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal_gap } from "fewest";
import { button, property, STILL, says, shownElement, useSite } from "../support/browser.js";
import { coloursAfter, guided, SCRAMBLE } from "../support/cube.js";

const site = useSite();

/** Opens the solver page, and then lets no more scripts through. */
async function openAndDisconnect(address) {
  const page = await site.open(address, STILL);
  const element = await shownElement(page);
  await page.route("**/*.js", (route) => route.abort());
  return { page, element };
}

test("a cube is typed straight after Enter my cube, with no wait for a download", async () => {
  const { page, element } = await openAndDisconnect("#cube");
  await button(page, "Enter my cube").click();
  await page.keyboard.type(guided(coloursAfter(SCRAMBLE)));
  assert.equal(await property(element, "cube"), coloursAfter(SCRAMBLE));
});

test("a deal is typed straight after Enter my deal, with no wait for a download", async () => {
  const { page, element } = await openAndDisconnect("#gap");
  const { layout, position } = deal_gap({ number: 5 });
  await button(page, "Enter my deal").click();
  await page.keyboard.type(layout.match(/\d+/g).join(" "));
  assert.equal(await property(element, "position"), position);
});

test("a part that fails to load offers a reload, which brings it and keeps the game", async () => {
  const { page, element } = await openAndDisconnect("#gap");
  await button(page, "By hand").click();
  await element.locator(".movable").first().click();
  const played = await property(element, "position");
  await page.getByLabel("Coach").check();
  await page.getByRole("alert").getByText("Part of the page could not be loaded").waitFor();

  await page.unroute("**/*.js");
  await button(page, "Reload").click();
  await page.getByText(/^This game can (still|no longer) be won/).waitFor();
  await says(page, "1 move made");
  assert.equal(await property(await shownElement(page), "position"), played);
});
