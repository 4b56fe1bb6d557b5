// Remakes the README's picture from the last build: node tests/browser/screenshot.ts
import { join } from "node:path";
import { launchChromium, newPage } from "../support/browsers.ts";
import { ROOT, SITE } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import { getButton, waitForVerdict } from "./page-helpers.ts";

const [browser, site] = await Promise.all([launchChromium(), startStaticServer({ "/": SITE })]);
try {
  const page = await newPage(browser, { viewport: { width: 1180, height: 1200 }, colorScheme: "light" });
  await page.goto(site.url);
  await getButton(page, "The Federalist Papers").click();
  await getButton(page.locator("#overview"), "No. 51").click();
  await waitForVerdict(page, /No\. 51/);
  await page.mouse.move(0, 0);
  const { y, height } = await page.locator(".verdict-layout").boundingBox();
  const clip = { x: 0, y: 0, width: 1180, height: y + height + 20 };
  await page.screenshot({ path: join(ROOT, "docs/federalist.png"), clip });
} finally {
  site.close();
  await browser.close();
}
