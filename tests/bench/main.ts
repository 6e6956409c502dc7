// Measures this package beside Karmada's own installers. The method is in docs/performance.md.
import { writeFileSync } from "node:fs";
import { uniqueName } from "../e2e/support";
import { cleanUp, cleanupDepth } from "../e2e/support/cleanup";
import { idleMebibytes, median, peakMebibytes, removeNamespace, secondsOf, untilUsable } from "./measure";
import { installWithInit, installWithOperator, startOperator } from "./peers";
import { manyProgram, minimalProgram, planeProgram, Project } from "./project";
import { recordTimeline, timelineSvg, timelineText } from "./timeline";

async function measureRound(minimal: Project): Promise<Record<string, number>> {
    const namespace = uniqueName("bench");
    const project = await Project.create(planeProgram({ namespace }));
    const up = await secondsOf(() => project.up());
    const kubeconfig = await project.pulumi("stack", "output", "kubeconfig", "--show-secrets");
    const install = up + (await secondsOf(() => untilUsable(kubeconfig)));
    const { stateMegabytes } = project;
    const memory = await idleMebibytes(namespace);
    const preview = await secondsOf(() => project.pulumi("preview", "--expect-no-changes"));
    const minimalPreview = await secondsOf(() => minimal.pulumi("preview", "--expect-no-changes"));
    project.write("index.ts", planeProgram({ namespace, apiServer: { port: 3443 } }));
    const change = await secondsOf(() => project.up());
    const destroy = await secondsOf(() => project.pulumi("destroy", "--yes", "--skip-preview"));
    await removeNamespace(namespace);

    const operator = await installWithOperator();
    const init = await installWithInit();
    return {
        ...{
            install,
            operator: operator.seconds,
            init,
            preview,
            minimalPreview,
            change,
            destroy,
            memory,
            operatorMemory: operator.mebibytes,
        },
        installVsOperator: install / operator.seconds,
        installVsInit: install / init,
        previewVsMinimal: preview / minimalPreview,
        changeVsInstall: change / install,
        destroyVsInstall: destroy / install,
        memoryVsOperator: memory / operator.mebibytes,
        stateMegabytes,
    };
}

async function reportScaling(): Promise<void> {
    for (const [planes, members] of [
        [1, 0],
        [10, 0],
        [1, 10],
        [1, 100],
    ]) {
        const project = await Project.create(manyProgram(planes, members));
        const preview = secondsOf(() => project.pulumi("preview"));
        const peak = await peakMebibytes(preview);
        console.log(
            `First preview of ${planes} planes and ${members} members: ${(await preview).toFixed(1)} s, ${peak.toFixed(0)} MiB`,
        );
    }
}

async function reportTimeline(svgFile?: string): Promise<void> {
    const depth = cleanupDepth();
    const rows = await recordTimeline();
    console.log(timelineText(rows));
    if (svgFile) writeFileSync(svgFile, timelineSvg(rows));
    await cleanUp(depth);
}

async function compare(count: number, svgFile?: string): Promise<void> {
    if (!(count >= 1)) throw new Error("Usage: npm run bench -- [ROUNDS | --timeline] [SVG_FILE]");
    await reportTimeline(svgFile);
    await startOperator();
    const minimal = await Project.create(minimalProgram);
    await minimal.up();
    const rounds: Record<string, number>[] = [];
    while (rounds.length < count) {
        rounds.push(await measureRound(minimal));
        console.log(
            `Round ${rounds.length}:`,
            JSON.stringify(rounds.at(-1), (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value)),
        );
    }
    await minimal.pulumi("destroy", "--yes", "--skip-preview");
    await reportScaling();

    const figures = Object.keys(rounds[0]).map((name) => [name, rounds.map((round) => round[name])] as const);
    for (const [name, values] of figures) {
        const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
            value.toFixed(2),
        );
        console.log(`${name.padEnd(20)} ${middle} (${least} to ${most})`);
    }
    const headline = figures.filter(([name]) => /Vs|Megabytes/.test(name));
    console.log(
        JSON.stringify(Object.fromEntries(headline.map(([name, values]) => [name, Number(median(values).toFixed(3))]))),
    );
}

const [mode = "5", svgFile] = process.argv.slice(2);
void (mode === "--timeline" ? reportTimeline(svgFile) : compare(Number(mode), svgFile)).finally(cleanUp);
