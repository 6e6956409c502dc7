import { peakMebibytes, secondsOf } from "./measure";
import { manyProgram, Project } from "./project";
import type { Figures } from "./report";

async function firstPreview(planes: number, members: number): Promise<{ seconds: number; mebibytes: number }> {
    const project = await Project.create(manyProgram(planes, members));
    const preview = secondsOf(() => project.pulumi("preview"));
    return { mebibytes: await peakMebibytes("pulumi", preview), seconds: await preview };
}

/** What ten times as many planes, and ten times as many members, cost a preview. */
export async function measureScaling(): Promise<Figures> {
    const figures: Figures = {};
    const cases = {
        planes: [await firstPreview(1, 0), await firstPreview(10, 0)],
        members: [await firstPreview(1, 10), await firstPreview(1, 100)],
    };
    for (const [name, [few, many]] of Object.entries(cases)) {
        for (const unit of ["seconds", "mebibytes"] as const) {
            figures[`${name}.${unit}.few`] = few[unit];
            figures[`${name}.${unit}.many`] = many[unit];
            figures[`${name}.${unit}.growth`] = many[unit] / few[unit];
        }
    }
    return figures;
}
