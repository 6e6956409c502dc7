import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { onCleanup, temporaryFolder } from "./cleanup";
import { eventually } from "./eventually";

/** Debian's Prometheus cannot discover pods, so a test lists them with the labels that discovery would give. */
export interface ScrapeTarget {
    targets: string[];
    labels?: Record<string, string>;
}

export interface Prometheus {
    /** Replaces the rule files, and waits until Prometheus has loaded them. */
    loadRules(...files: string[]): Promise<void>;
    /** Calls a path of Prometheus' HTTP API, such as `alerts`, and returns the response's `data`. */
    get(path: string): Promise<any>;
}

/** Starts a Prometheus that scrapes and evaluates every second. Each test file needs a `port` of its own. */
export async function startPrometheus(port: number, static_configs: ScrapeTarget[]): Promise<Prometheus> {
    const folder = temporaryFolder();
    const configure = (rule_files: string[]) => {
        const global = { scrape_interval: "1s", evaluation_interval: "1s" };
        const scrape_configs = [{ job_name: "test", static_configs }];
        writeFileSync(join(folder, "prometheus.yml"), JSON.stringify({ global, rule_files, scrape_configs }));
    };
    configure([]);
    const flags = [`--web.listen-address=127.0.0.1:${port}`, "--web.enable-lifecycle", "--config.file=prometheus.yml"];
    const child = spawn("prometheus", [...flags, "--storage.tsdb.path=data"], { cwd: folder, stdio: "ignore" });
    onCleanup(() => child.kill("SIGKILL"));
    const url = `http://127.0.0.1:${port}`;
    await eventually(async () => (await fetch(`${url}/-/ready`)).ok);
    return {
        get: async (path) => ((await (await fetch(`${url}/api/v1/${path}`)).json()) as any).data,
        async loadRules(...files) {
            files.forEach((text, index) => writeFileSync(join(folder, `${index}.yaml`), text));
            configure(files.map((_, index) => `${index}.yaml`));
            const answer = await fetch(`${url}/-/reload`, { method: "POST" });
            assert.ok(answer.ok, await answer.text());
        },
    };
}

/** Serves fake metrics, one series on each line, and returns the address to scrape. */
export async function serveSeries(lines: () => string[]): Promise<string> {
    const server = createServer((_, response) => response.end(`${lines().join("\n")}\n`)).listen(0, "127.0.0.1");
    onCleanup(() => void server.close());
    await once(server, "listening");
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}
