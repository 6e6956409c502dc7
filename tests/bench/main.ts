// Compares this package with Karmada's own installers. docs/performance.md describes the method.
import { writeFileSync } from "node:fs";
import { uniqueName } from "../e2e/support";
import { cleanUp } from "../e2e/support/cleanup";
import { startOperator } from "../e2e/support/installers";
import { idleMebibytes, removeNamespace, secondsOf, sum, untilNoPodStops, untilUsable } from "./measure";
import { installWithInit, installWithOperator } from "./peers";
import { processorTimeText } from "./processor-time";
import { minimalProgram, planeProgram, Project } from "./project";
import { Figures, roundText, summaryText } from "./report";
import { reportScaling } from "./scaling";
import { recordTimeline, timelineSvg, timelineText } from "./timeline";

async function measurePackage(minimal: Project): Promise<Figures> {
    const namespace = uniqueName("bench");
    const project = await Project.create(planeProgram({ namespace }));
    const up = await secondsOf(() => project.up());
    const kubeconfig = await project.pulumi("stack", "output", "kubeconfig", "--show-secrets");
    const install = up + (await secondsOf(() => untilUsable(kubeconfig)));
    const { stateMegabytes } = project;
    const memory = sum(Object.values(await idleMebibytes(namespace)));
    const preview = await secondsOf(() => project.pulumi("preview", "--expect-no-changes"));
    const minimalPreview = await secondsOf(() => minimal.pulumi("preview", "--expect-no-changes"));
    project.write("index.ts", planeProgram({ namespace, apiServer: { port: 3443 } }));
    const change = await secondsOf(() => project.up());
    await untilNoPodStops(namespace);
    await project.pulumi("state", "unprotect", "--all", "--yes");
    const destroy = await secondsOf(() => project.destroy());
    await removeNamespace(namespace);
    return { install, preview, minimalPreview, change, destroy, memory, stateMegabytes };
}

async function measureRound(minimal: Project): Promise<Figures> {
    const own = await measurePackage(minimal);
    const operator = await installWithOperator();
    const init = await installWithInit();
    const operatorMemory = sum(Object.values(operator.mebibytes));
    return {
        ...own,
        operator: operator.seconds,
        init,
        operatorMemory,
        operatorAdapterMemory: operator.mebibytes["karmada-metrics-adapter"],
        installVsOperator: own.install / operator.seconds,
        installVsInit: own.install / init,
        previewVsMinimal: own.preview / own.minimalPreview,
        changeVsInstall: own.change / own.install,
        destroyVsInstall: own.destroy / own.install,
        memoryVsOperator: own.memory / operatorMemory,
    };
}

async function reportTimeline(svgFile?: string): Promise<void> {
    const { rows, processorSeconds } = await recordTimeline();
    console.log(`${timelineText(rows)}\n\n${processorTimeText(processorSeconds)}`);
    if (svgFile) writeFileSync(svgFile, timelineSvg(rows));
}

async function compare(count: number, svgFile?: string): Promise<void> {
    if (!(count >= 1)) throw new Error("Usage: npm run bench -- [ROUNDS | --timeline | --scaling] [SVG_FILE]");
    await startOperator();
    const minimal = await Project.create(minimalProgram);
    await minimal.up();
    const rounds: Figures[] = [];
    while (rounds.length < count) {
        const round = await measureRound(minimal);
        console.log(`Round ${rounds.push(round)}: ${roundText(round)}`);
    }
    await minimal.destroy();
    await reportTimeline(svgFile);
    console.log(summaryText(rounds));
}

const [mode = "3", svgFile] = process.argv.slice(2);
const modes: Record<string, typeof reportTimeline> = { "--timeline": reportTimeline, "--scaling": reportScaling };
void (modes[mode]?.(svgFile) ?? compare(Number(mode), svgFile)).finally(cleanUp);
