import { peakMebibytes, secondsOf } from "./measure";
import { manyProgram, Project } from "./project";

type Counts = [planes: number, members: number];

const CASES: [title: string, few: Counts, many: Counts][] = [
    ["1 to 10 planes", [1, 0], [10, 0]],
    ["10 to 100 members", [1, 10], [1, 100]],
];

async function firstPreview([planes, members]: Counts, skipsCheckpoints: boolean) {
    const project = await Project.create(manyProgram(planes, members));
    const preview = secondsOf(() => project.preview(`PULUMI_SKIP_CHECKPOINTS=${skipsCheckpoints}`));
    return { MiB: await peakMebibytes("pulumi", preview), s: await preview };
}

/** Measures how a preview's time and memory grow with ten times the planes or members. It is slow, so it runs once. */
export async function reportScaling(): Promise<void> {
    for (const skipsCheckpoints of [false, true]) {
        for (const [title, fewCounts, manyCounts] of CASES) {
            const few = await firstPreview(fewCounts, skipsCheckpoints);
            const many = await firstPreview(manyCounts, skipsCheckpoints);
            const growth = (unit: "s" | "MiB") =>
                `${few[unit].toFixed(1)} to ${many[unit].toFixed(1)} ${unit} (${(many[unit] / few[unit]).toFixed(1)}x)`;
            console.log(`${title}${skipsCheckpoints ? ", no checkpoints" : ""}: ${growth("s")}, ${growth("MiB")}`);
        }
    }
}
