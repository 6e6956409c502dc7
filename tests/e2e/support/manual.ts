import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./project";

/** The code blocks of one language between a heading of the manual and the next heading, joined. */
export function codeInManual(page: string, heading: string, language: string): string {
    const sections = readFileSync(join(repository, "docs", page), "utf8").split(/^##+ /m);
    const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? "";
    const blocks = [...section.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))];
    assert.ok(blocks.length > 0, `${page} has no ${language} block under "${heading}"`);
    return blocks.map(([, code]) => code).join("");
}
