/** Events as Safari, input methods and office programs send them, imitated in Chromium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, pasteBox, property, STILL, shownElement, useSite } from "../support/browser.js";

const site = useSite();

async function open(address) {
  const page = await site.open(address, STILL);
  return { page, element: await shownElement(page) };
}

/** Pastes a picture with some text beside it, and returns whether the page took it as a photograph. */
const isTakenAsPhoto = (box, text) =>
  box.evaluate((node, plain) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", plain);
    clipboardData.items.add(new File(["pixels"], "image.png", { type: "image/png" }));
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    return !node.dispatchEvent(paste);
  }, text);

test("text pasted from Word stays text, though a picture of it comes too", async () => {
  const { page } = await open("#cube");
  await button(page, "Edit").click();
  assert.equal(await isTakenAsPhoto(pasteBox(page), "R U R' U'\r\n"), false);
  assert.equal(await isTakenAsPhoto(pasteBox(page), "/Users/me/image.png"), true);
  assert.equal(await isTakenAsPhoto(pasteBox(page), ""), true);
});

test("files can be dropped though the drag lists no items, and dragged text is left alone", async () => {
  const { page, element } = await open("#cube");
  await button(page, "Edit").click();
  const isAccepted = (types) =>
    element.locator(".layout").evaluate((node, listed) => {
      const drag = new Event("dragover", { bubbles: true, cancelable: true });
      drag.dataTransfer = { items: [], files: [], types: listed };
      return !node.dispatchEvent(drag);
    }, types);
  assert.deepEqual([await isAccepted(["Files"]), await isAccepted(["text/plain"])], [true, false]);
});

test("every button has a tabindex, without which Safari does not focus it on a click", async () => {
  const journeys = {
    "#cube": ["Solve", "Next move", "By hand", "Edit", "Enter my cube"],
    "#gap": ["Solve", "Next move", "By hand", "Enter my deal"],
  };
  for (const [address, names] of Object.entries(journeys)) {
    const { page, element } = await open(address);
    for (const name of names) {
      await button(page, name).click();
      const lacking = element.locator(":is(button, summary, [type=checkbox]):not([tabindex])");
      assert.deepEqual(await lacking.evaluateAll((all) => all.map((node) => node.outerHTML)), []);
    }
  }
});

test("the Enter that confirms Chinese input deals nothing, and the next Enter does", async () => {
  const { page, element } = await open("#gap");
  const before = await property(element, "position");
  await page.getByText("More options").click();
  const field = page.getByLabel("Deal number");
  await field.fill("12");
  for (const init of [{ keyCode: 229 }, { isComposing: true }]) {
    await field.dispatchEvent("keydown", { key: "Enter", ...init });
    assert.equal(await property(element, "position"), before);
  }
  await field.press("Enter");
  assert.notEqual(await property(element, "position"), before);
});
