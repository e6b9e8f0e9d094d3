/* Makes a page with the tppc that $TPPC names, and opens it in the Chromium that $CHROMIUM names. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/* Playwright is in tools/page/node_modules, where an import from this folder would not look. */
const { chromium } = createRequire(new URL("../../tools/page/", import.meta.url))("playwright-core");

export function launch() {
    return chromium.launch({ executablePath: process.env.CHROMIUM });
}

/** Gives the page to `use`, and then fails if a script did, or if the page asked for anything. */
export async function withPage(browser, program, settings, use) {
    const { name = "p.tpp", input = "", options = ["--lang=en"], status = 0, colorScheme } = settings;
    const folder = mkdtempSync(join(tmpdir(), "tppc-page-"));
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, colorScheme });
    try {
        writeFileSync(join(folder, name), program);
        const made = spawnSync(process.env.TPPC, ["explore", name, "--input", "-", "-o", "p.html", ...options],
                               { cwd: folder, input, encoding: "utf-8" });
        assert.equal(made.status, status, made.stderr);
        const address = pathToFileURL(join(folder, "p.html")).href;
        const troubles = [];
        page.on("pageerror", (error) => troubles.push(error.message));
        page.on("console", (message) => troubles.push(message.text()));
        page.on("request", (request) => {
            if (request.url() !== address && !request.url().startsWith("data:"))
                troubles.push(request.url());
        });
        page.setDefaultTimeout(20000);
        await page.goto(address);
        await use(page);
        assert.deepEqual(troubles, []);
    } finally {
        await page.close();
        rmSync(folder, { recursive: true });
    }
}

/** Shows a phase in pane 0 or 1, and returns its view. */
export async function show(page, pane, tab) {
    await page.locator(".pane").nth(pane).getByRole("tab", { name: tab, exact: true }).click();
    return page.locator(".pane").nth(pane).locator(".body > :not([hidden])");
}

export function token(page, line, text) {
    return page.locator(".source .line").nth(line - 1).getByText(text, { exact: true }).first();
}

export function texts(view, selector) {
    return view.locator(selector).allTextContents();
}

export async function litSource(page) {
    return (await texts(page, ".source .lit")).join("");
}
