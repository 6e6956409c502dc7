import * as k8s from "@pulumi/kubernetes";
import { KarmadaMember } from "../../index";
import { run, startSecondCluster, TestPlane } from "../e2e/support";
import { peakMebibytes, secondsOf } from "./measure";
import { manyProgram, objectsProgram, Project, propagationsProgram } from "./project";

const NO_IMPERSONATOR = { separateImpersonator: false };

const PREVIEWS: [title: string, few: string, many: string][] = [
    ["10 to 100 default members", manyProgram(1, 10), manyProgram(1, 100)],
    [
        "10 to 100 members with no impersonator",
        manyProgram(1, 10, NO_IMPERSONATOR),
        manyProgram(1, 100, NO_IMPERSONATOR),
    ],
    ["10 to 100 propagations", propagationsProgram(10), propagationsProgram(100)],
    ["1 to 10 planes", manyProgram(1, 0), manyProgram(10, 0)],
];

const growth = (few: number, many: number, unit: string) =>
    `${few.toFixed(1)} to ${many.toFixed(1)} ${unit} (${(many / few).toFixed(1)}x)`;

async function firstPreview(program: string) {
    const project = await Project.create(program);
    let providers = 0;
    const count = async () => {
        const found = await run(["pgrep", "--count", "--full", "^[^ ]*pulumi-resource-kubernetes"]).catch(() => "0");
        providers = Math.max(providers, Number(found));
    };
    const timer = setInterval(count, 1000);
    const preview = secondsOf(() => project.pulumi("preview")).finally(() => clearInterval(timer));
    return { MiB: await peakMebibytes("pulumi", preview), s: await preview, providers };
}

async function reportObjects(): Promise<void> {
    const { kubeconfig, endpoint: apiEndpoint } = await startSecondCluster();
    const alongside = ({ connection: controlPlane }: { connection: any }) => {
        const providers = [new k8s.Provider("member", { kubeconfig })];
        new KarmadaMember("member", { controlPlane, apiEndpoint }, { providers });
    };
    const plane = await TestPlane.deploy({}, { alongside });
    const secondsOfUp = async (count: number) => {
        const project = await Project.create(objectsProgram(plane.stack.fullName, count));
        return secondsOf(() => project.up());
    };
    console.log(
        `up of one propagation, 20 to 200 objects: ${growth(await secondsOfUp(20), await secondsOfUp(200), "s")}`,
    );
}

/** Measures how time and memory grow with ten times the planes, members, propagations or objects. It runs once. */
export async function reportScaling(): Promise<void> {
    for (const [title, smaller, larger] of PREVIEWS) {
        const few = await firstPreview(smaller);
        const many = await firstPreview(larger);
        const figures = [growth(few.s, many.s, "s"), growth(few.MiB, many.MiB, "MiB")];
        console.log(`${title}: ${figures.join(", ")}, ${many.providers} processes of the Kubernetes provider`);
    }
    await reportObjects();
}
