import assert from "node:assert/strict";
import { unmountedClaims } from "../../components/delivery/mounted-claims";

const on = (...names: string[]) => names.map((name) => ({ name }));
const deployment = (name: string) => ({ apiVersion: "apps/v1", kind: "Deployment", name });
const pod = (...claims: string[]) => ({
    containers: [],
    volumes: claims.map((claimName) => ({ persistentVolumeClaim: { claimName } })),
});
const mounting = (name: string, ...claims: string[]) => ({
    ...deployment(name),
    spec: { template: { spec: pod(...claims) } },
});

const workload = (name: string, policy: string) => ({
    metadata: { name, annotations: { "propagationpolicy.karmada.io/name": policy } },
    spec: { resource: deployment(name) },
});

describe("a claim that the Deployment web mounts in east and west", () => {
    const byWeb = { name: "web", clusters: on("east", "west") };
    const cronJob = {
        kind: "CronJob",
        name: "job",
        spec: { jobTemplate: { spec: { template: { spec: pod("data") } } } },
    };

    // prettier-ignore
    const cases: [title: string, resources: object[], claim: object, lostIn: string[]][] = [
        ["stays while web mounts it", [mounting("web", "data")], {}, []],
        ["is lost with the volume", [mounting("web")], {}, ["east", "west"]],
        ["is lost with web", [], {}, ["east", "west"]],
        ["stays if web is given only by name", [deployment("web")], {}, []],
        ["is lost if a successor is given only by name", [deployment("next")], {}, ["east", "west"]],
        ["stays if a successor mounts it", [mounting("next", "data")], {}, []],
        ["stays if a CronJob mounts it", [cronJob], {}, []],
        ["stays where its own placement has it", [], { clusters: on("east") }, ["west"]],
        ["stays where another policy's workload mounts it", [], { requiredBy: [byWeb, { name: "other", clusters: on("west") }] }, ["east"]],
        ["stays with preserveResourcesOnDeletion", [], { preserveResourcesOnDeletion: true }, []],
    ];
    for (const [title, resources, claim, lostIn] of cases) {
        it(title, () => {
            const resource = { apiVersion: "v1", kind: "PersistentVolumeClaim", name: "data" };
            const bindings: any[] = [
                workload("web", "ours"),
                workload("other", "theirs"),
                { metadata: { name: "data" }, spec: { resource, requiredBy: [byWeb], ...claim } },
            ];
            assert.deepEqual(
                unmountedClaims(bindings, "ours", resources as any[]).flatMap(({ members }) => members),
                lostIn,
            );
        });
    }
});
