import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { KNOWN, QUESTIONED } from "../support/authors.ts";
import { BROWSERS } from "../support/browsers.ts";
import { DIST } from "../support/paths.ts";

for (const { name, skip, open } of BROWSERS) {
  test(`from a file on disk, ${name} draws the charts in the theme's colors and saves them`, {
    skip,
  }, async (t) => {
    const tab = await open();
    t.after(tab.close);
    await tab.goto(pathToFileURL(join(DIST, "publius.html")).href);
    await tab.waitFor(() => customElements.get("publius-analyzer") !== undefined);
    await tab.evaluate(
      async (study) => {
        const queryDeep = (root, selector) =>
          [...root.querySelectorAll("*")].flatMap((element) => [
            ...(element.matches(selector) ? [element] : []),
            ...(element.shadowRoot ? queryDeep(element.shadowRoot, selector) : []),
          ]);
        globalThis.queryAll = (selector) => queryDeep(document, selector);
        // Records each saved file instead of starting the browser's download.
        globalThis.saved = [];
        URL.createObjectURL = new Proxy(URL.createObjectURL, {
          apply(create, _, [blob]) {
            if (/image|html/.test(blob.type)) saved.push(blob);
            return create(blob);
          },
        });
        HTMLAnchorElement.prototype.click = () => {};
        await queryAll("publius-analyzer")[0].load(study);
      },
      { known: KNOWN, questioned: QUESTIONED },
    );
    const showView = async (view) => {
      await tab.waitFor((view) => {
        queryAll(`#tab-${view}`)[0]?.click();
        return queryAll(`publius-${view}:not([working])`)[0]?.shadowRoot.querySelector("h3") != null;
      }, view);
    };

    for (const view of ["record", "rolling", "explore"]) {
      await showView(view);
      const [fill, foreground] = await tab.waitFor(() => {
        const [text] = queryAll("svg[role=img] text");
        return text && [getComputedStyle(text).fill, getComputedStyle(text).color];
      });
      assert.equal(fill, foreground, view);
    }

    await showView("export");
    for (const [count, label] of ["SVG: The map", "PNG: The map", "Save the report"].entries()) {
      await tab.evaluate((label) => queryAll(`button[aria-label^="${label}"]`)[0].click(), label);
      await tab.waitFor((count) => saved.length > count, count);
    }
    const [svg, png, report] = await tab.evaluate(() =>
      Promise.all(saved.map(async (file) => (await file.text()).slice(0, 200))),
    );
    assert.match(svg, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.match(png, /^.PNG/);
    assert.match(report, /^<!doctype html>/);
  });
}
