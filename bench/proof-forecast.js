/** What "Prove it" promises in the built site, against the time that it then takes. */

import { button, withBrowser } from "./browser.js";
import { untilCached } from "./first-visit.js";

/**
 * Each cube gets a fresh load of the page. The first is a first visit, which builds the deep table.
 * @param {string[]} cubes
 */
export async function forecasts(cubes) {
  await withBrowser("dist", async (browser, origin) => {
    const page = await browser.newPage({ locale: "en" });
    page.setDefaultTimeout(0);
    console.log('The forecast of "Prove it" (goal within a factor of two)');
    for (const cube of cubes) {
      await page.goto("about:blank");
      await page.goto(`${origin}/#v=1&cube=${cube}&step=0`);
      await untilCached(page);
      await button(page, "Solve").click();
      const promised = await page.getByText(/of memory/).textContent();
      const start = performance.now();
      await button(page, "Prove it").click();
      await page
        .locator("[part=status]")
        .getByText(/^Proved/)
        .waitFor();
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      const table = (await page.evaluate(() => crossOriginIsolated)) ? "shared" : "a copy each";
      console.log(`  ${seconds} s (${table}) after: ${promised}`);
    }
  });
}
