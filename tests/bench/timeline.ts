// Records when each step of one installation happens, from Pulumi's output and from a watch on the pods.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { createNamespace } from "../e2e/support";
import { ProcessorTime } from "./processor-time";
import { planeProgram, Project } from "./project";

export interface Row {
    name: string;
    /** When the step was scheduled, started and done, in seconds since `pulumi up` began. */
    times: number[];
}

const POD_FIELDS =
    '{.metadata.labels.app\\.kubernetes\\.io/component}|{.spec.nodeName}|{.status.containerStatuses[0].state}|{.status.containerStatuses[0].ready}|{.status.phase}|{.metadata.ownerReferences[0].kind}|{.metadata.name}{"\\n"}';

export async function recordTimeline(): Promise<{ rows: Row[]; processorSeconds: [string, number][] }> {
    const namespace = await createNamespace();
    const project = await Project.create(planeProgram({ namespace }));
    const watch = spawn("kubectl", [
        "get",
        "pods",
        `--namespace=${namespace}`,
        "--watch",
        `--output=jsonpath=${POD_FIELDS}`,
    ]);
    const pods = new Map<string, number[]>();
    const partsByPod = new Map<string, string>();
    const processorTime = new ProcessorTime();
    const started = Date.now();
    const now = () => (Date.now() - started) / 1000;
    createInterface(watch.stdout).on("line", (line) => {
        const [name, node, state, ready, phase, owner, podName] = line.split("|");
        partsByPod.set(podName, name);
        const times = pods.set(name, pods.get(name) ?? []).get(name)!;
        const reached = [
            node,
            /running|terminated/.test(state),
            owner === "Job" ? phase === "Succeeded" : ready === "true",
        ];
        reached.forEach((isReached, index) => isReached && (times[index] ??= now()));
    });
    const engine: Record<string, number[]> = { "engine and program": [0, 0], "keys and certificates": [] };
    await project.follow((line) => {
        if (line.includes("karmada:index:")) engine["engine and program"][2] ??= now();
        if (line.includes(" tls:"))
            engine["keys and certificates"] = [...Array(2).fill(engine["keys and certificates"][0] ?? now()), now()];
    });
    const lastPod = Math.max(...[...pods.values()].flat());
    const rows = [...Object.entries(engine), ...pods, ["pulumi up returns", [lastPod, lastPod, now()]] as const];
    watch.kill();
    return {
        rows: rows.map(([name, times]) => ({ name, times: [...times] })),
        processorSeconds: processorTime.stop(partsByPod),
    };
}

export function timelineText(rows: Row[]): string {
    const line = (name: string, cells: string[]) => name.padEnd(26) + cells.map((cell) => cell.padStart(11)).join("");
    return [
        line("seconds", ["scheduled", "started", "done"]),
        ...rows.map(({ name, times }) =>
            line(
                name,
                times.map((time) => time.toFixed(1)),
            ),
        ),
    ].join("\n");
}

export function timelineSvg(rows: Row[]): string {
    const end = Math.max(...rows.flatMap(({ times }) => times));
    const x = (seconds: number) => Math.round(180 + (seconds / end) * 560);
    const height = rows.length * 22 + 56;
    const bar = (from: number, to: number, y: number, fill: string) =>
        `<rect x="${x(from)}" y="${y}" width="${Math.max(x(to) - x(from), 1)}" height="14" fill="${fill}"/>`;
    const ticks = Array.from({ length: Math.floor(end / 5) + 1 }, (_, index) => index * 5);
    return [
        `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="${height}" font-family="sans-serif" font-size="12">`,
        `<rect width="800" height="${height}" fill="white"/>`,
        `<text x="180" y="16">Light: scheduled, and waiting in its init container. Dark: running, until ready or complete.</text>`,
        ...ticks.map(
            (tick) =>
                `<path d="M${x(tick)} 26V${height - 24}" stroke="#ddd"/><text x="${x(tick) - 8}" y="${height - 8}">${tick} s</text>`,
        ),
        ...rows.map(({ name, times: [scheduled, started, done] }, index) => {
            const y = 32 + index * 22;
            return `<text x="8" y="${y + 11}">${name}</text>${bar(scheduled, started, y, "#c6dbef")}${bar(started, done, y, "#2171b5")}<text x="${x(done) + 4}" y="${y + 11}">${done.toFixed(1)}</text>`;
        }),
        "</svg>\n",
    ].join("\n");
}
