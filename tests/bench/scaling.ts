import { peakMebibytes, secondsOf } from "./measure";
import { manyProgram, Project } from "./project";

const LIGHT = { sharedProvider: "fleet", estimatorAccess: false, separateImpersonator: false };

const CASES: [title: string, few: string, many: string][] = [
    ["10 to 100 light members", manyProgram(1, 10, LIGHT), manyProgram(1, 100, LIGHT)],
    ["1 to 10 planes", manyProgram(1, 0), manyProgram(10, 0)],
    ["10 to 100 default members", manyProgram(1, 10), manyProgram(1, 100)],
];

async function firstPreview(program: string) {
    const project = await Project.create(program);
    const preview = secondsOf(() => project.pulumi("preview"));
    return { MiB: await peakMebibytes("pulumi", preview), s: await preview };
}

/** Measures how a preview's time and memory grow with ten times the planes or members. It is slow, so it runs once. */
export async function reportScaling(): Promise<void> {
    for (const [title, smaller, larger] of CASES) {
        const few = await firstPreview(smaller);
        const many = await firstPreview(larger);
        const growth = (unit: "s" | "MiB") =>
            `${few[unit].toFixed(1)} to ${many[unit].toFixed(1)} ${unit} (${(many[unit] / few[unit]).toFixed(1)}x)`;
        console.log(`${title}: ${growth("s")}, ${growth("MiB")}`);
    }
}
