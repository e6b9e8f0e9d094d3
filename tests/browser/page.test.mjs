/* Uses the page of `tppc explore` as a reader does, with pointer and keyboard. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { launch, litSource, show, texts, token, withPage } from "./browser.mjs";

/* The comment puts characters of two and four bytes before everything else. */
const PROGRAM = `{* ação 🙂 *}
dobra(inteiro: v[], inteiro: i)
  v[i] := v[i] * 2
fim
inteiro principal()
  inteiro: n, w[3] := 0, {4, 5, 6}
  leia(n)
  se n > 0 então
    dobra(w, n)
  fim
  escreva(w[1] + 0.5)
  retorna(0)
fim
`;

const browser = await launch();
const running = [];

function pageTest(name, program, settings, use) {
    running.push(test(name, () => withPage(browser, program, { input: "1\n", ...settings }, use)));
}

for (const [saved, program] of [["LF", PROGRAM], ["a BOM and CRLF", `\uFEFF${PROGRAM.replaceAll("\n", "\r\n")}`],
                                ["CR", PROGRAM.replaceAll("\n", "\r").trimEnd()]]) {
    pageTest(`pointing at the source lights both panes, with ${saved}`, program, {}, async (page) => {
        const tokens = await show(page, 0, "Tokens");
        const tree = await show(page, 1, "Abstract tree");
        await token(page, 8, "então").hover();
        assert.deepEqual(await texts(tokens, ".lit span"), ["8:12", "ENTAO", "então"]);
        await token(page, 3, "*").hover();
        assert.deepEqual(await texts(tree, ".lit"), ["*"]);
        await page.locator("h1").hover();
        assert.equal(await page.locator(".lit").count(), 0);
    });
}

pageTest("a selected node lights the source and each phase, until Escape", PROGRAM, {}, async (page) => {
    const tree = await show(page, 0, "Abstract tree");
    await token(page, 3, "*").click();
    await tree.locator(".lit rect").click({ force: true });
    assert.equal(await litSource(page), "v[i] * 2");
    const expected = {
        "Tokens": /^3:11IDv.*NUM_INTEIRO2$/, "Parse tree": /expressao_multiplicativa/, "Types": /\* ?inteiro/,
        "Flow": /^v\[i\] := v\[i\] \* 2$/, "IR": /^3 .*smul/, "Assembly": /^3 .*mul/,
    };
    for (const [tab, pattern] of Object.entries(expected))
        assert.match((await texts(await show(page, 1, tab), ".lit")).join(" "), pattern, tab);
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".lit").count(), 0);
});

pageTest("a symbol lights its uses, and an instruction its line", PROGRAM, {}, async (page) => {
    const symbols = await show(page, 0, "Symbols");
    await symbols.getByText("w", { exact: true }).hover();
    assert.equal(await litSource(page), "www");
    const optimized = await show(page, 1, "Optimized IR");
    await token(page, 8, ">").click();
    await optimized.locator(".lit span").first().click();
    assert.equal(await litSource(page), "  se n > 0 então");
});

pageTest("the parser goes forwards and backwards", PROGRAM, {}, async (page) => {
    const parser = await show(page, 0, "Parser");
    const stack = () => texts(parser, ".entry .symbol");
    for (let i = 0; i < 3; i++)
        await parser.getByRole("button", { name: "Step forward" }).click();
    assert.deepEqual(await stack(), ["INTEIRO", "ABRE_PARENTESE", "ID"]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await stack(), ["tipo", "ABRE_PARENTESE", "ID"]);
    assert.deepEqual(await texts(parser, ".action code"), ["tipo → INTEIRO"]);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await texts(parser, ".handle .symbol"), ["INTEIRO"]);
    assert.equal(await litSource(page), "inteiro");
    await page.keyboard.press("End");
    assert.deepEqual(await stack(), ["programa"]);
    assert.match(await parser.innerText(), /Accept/);
});

pageTest("the run goes forwards and backwards", PROGRAM, {}, async (page) => {
    const run = await show(page, 0, "Run");
    await token(page, 3, "*").click();
    await run.getByRole("button", { name: "Go on to the selection" }).click();
    assert.equal(await litSource(page), "v[i] := v[i] * 2");
    assert.deepEqual(await texts(run, ".frame h4"), ["dobra", "principal"]);
    assert.deepEqual(await texts(run, ".value"), ["4", "10", "6", "1", "1", "4", "10", "6"]);
    assert.deepEqual(await texts(run, ".changed .value"), ["10", "10"]);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await texts(run, ".current .value"), ["4", "5", "6", "1"]);
    assert.deepEqual(await texts(run, ".stream"), ["1", ""]);
    await page.keyboard.press("End");
    assert.deepEqual(await texts(run, ".frame h4"), ["principal"]);
    assert.deepEqual(await texts(run, ".stream"), ["1", "10.500000"]);
    assert.match(await run.innerText(), /ended with status 0/);
    await page.keyboard.press("Home");
    assert.deepEqual(await texts(run, ".stream"), ["", ""]);
});

const ENDINGS = [
    ["a fault", PROGRAM, "7", /ERR-RUN-INDEX/],
    ["missing input", PROGRAM, "", /--input FILE/],
    ["endless recursion", "principal()\n  f(1)\nfim\nf(inteiro: n)\n  f(n + 1)\nfim\n", "",
     /first 10000 steps[^]*Calls not shown/],
    ["a huge matrix", "inteiro: m[5000][5000]\nprincipal()\n  m[4000][3000] := 77\nfim\n", "",
     /\[4000\][^]*3000\s+77/],
];
for (const [name, program, input, pattern] of ENDINGS) {
    pageTest(`the end of a run with ${name}`, program, { input }, async (page) => {
        const run = await show(page, 0, "Run");
        await run.getByRole("button", { name: "Go to the end" }).click();
        assert.match(await run.innerText(), pattern);
    });
}

pageTest("the keyboard alone walks the source and a tree", PROGRAM, { colorScheme: "dark" }, async (page) => {
    const press = async (...keys) => {
        for (const key of keys)
            await page.keyboard.press(key);
    };
    await page.getByRole("button", { name: "Help" }).focus();
    await press("Tab", "ArrowDown", "ArrowDown", "ArrowRight");
    assert.equal(await litSource(page), "[");
    await press("Escape", "n", "Home", "ArrowDown");
    assert.deepEqual(await texts(page, "[role=tab][aria-selected=true]"), ["Types", "IR"]);
    assert.match(await litSource(page), /^dobra.*fim$/);

    const looks = () => page.evaluate(() => {
        const style = getComputedStyle(document.documentElement);
        return [style.colorScheme, style.fontSize];
    });
    assert.deepEqual(await looks(), ["dark", "16px"]);
    await press("t", "+", "s");
    assert.deepEqual(await looks(), ["light", "18px"]);
    assert.equal(await page.locator(".pane:visible").count(), 1);
});

pageTest("a semantic error is under its line", PROGRAM.replace("leia(n)", "leia(z)"), { status: 1 }, async (page) => {
    assert.deepEqual(await texts(page, ".has-error"), ["z"]);
    assert.match(await page.locator(".line:has(.has-error) + .diagnostic").innerText(), /^error: .*z/);
    assert.deepEqual(await texts(page.locator(".pane").first(), "[role=tab]:not(.unavailable)"),
                     ["Tokens", "Parser", "Parse tree", "Abstract tree", "Symbols"]);
    assert.match(await (await show(page, 1, "IR")).innerText(), /did not get through/);
});

pageTest("the parser stops at a syntax error, in Portuguese", PROGRAM.replace("* 2", "* * 2"),
         { status: 1, options: [] }, async (page) => {
    await page.getByRole("button", { name: "Ir para o fim" }).click();
    assert.match(await page.locator(".action").innerText(), /nenhuma regra aceita VEZES/);
    assert.equal(await litSource(page), "*");
});

for (const [name, program] of [["empty", ""], ["in Latin-1", Buffer.from("se a ent\xE3o", "latin1")],
                               ["an open comment", "a\n{* b\n"]]) {
    pageTest(`a file that is ${name} shows its error`, program, { status: 1 }, async (page) => {
        assert.match((await texts(page, ".source .error")).join(), /\[ERR-/);
    });
}

const MARKUP = "</script><!--<script><img src=x> a\"b &amp; @data@";
pageTest("markup stays text", `{* ${MARKUP} *}\n${PROGRAM}`, { name: "<b>a\"b&lt;.tpp" }, async (page) => {
    assert.equal(await page.title(), "<b>a\"b&lt;.tpp");
    assert.deepEqual(await texts(page, "h1"), ["<b>a\"b&lt;.tpp"]);
    assert.equal(await page.locator(".comment").first().textContent(), `{* ${MARKUP} *}`);
    assert.equal(await page.locator("img, b").count(), 0);
});

const examples = new URL("../../examples/", import.meta.url);
for (const name of readdirSync(examples).filter((file) => /^1[345].*\.tpp$/.test(file))) {
    pageTest(`no two nodes of ${name} overlap`, readFileSync(new URL(name, examples)), {}, async (page) => {
        const tree = await show(page, 0, "Types");
        await tree.getByRole("button", { name: "Drawing" }).click();
        await tree.getByRole("button", { name: "Fit" }).click();
        const boxes = await tree.locator(".node rect").evaluateAll((rects) =>
            rects.map((rect) => rect.getBoundingClientRect().toJSON()));
        assert.ok(boxes.length > 30);
        const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        assert.deepEqual(boxes.filter((a) => boxes.some((b) => touch(a, b))), []);
    });
}

const LONG = `inteiro principal()\n  inteiro: a := 0\n${"  a := a + 1\n".repeat(496)}  retorna(a - 496)\nfim\n`;
pageTest("of 500 lines, only what is in sight is drawn", LONG, {}, async (page) => {
    const tree = await show(page, 0, "Parse tree");
    await token(page, 499, "496").click();
    assert.match((await texts(tree, ".lit")).join(), /NUM_INTEIRO ?496/);
    assert.ok(await page.locator(".pane [role=option]").count() < 500);
});

await Promise.all(running);
await browser.close();
