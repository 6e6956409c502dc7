import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolvePlane } from "../../components/control-plane/settings";
import { propagationSchema } from "../../components/arguments/propagation";
import { resolveDelivery } from "../../components/delivery/delivery";
import { refusalOf } from "./support/problems";

const many = <T>(count: number, entry: (index: number) => T) =>
    Array.from({ length: count }, (_, index) => entry(index));
const manyKeys = Object.fromEntries(many(100_000, (index) => [`key${index}`, "a"]));

describe("input past a limit", () => {
    const propagate = (resources: unknown) =>
        resolveDelivery("KarmadaPropagation", "app", propagationSchema, {
            controlPlane: pulumi.output({
                kubeconfig: "",
                clusterIdentifier: "",
                version: "",
                endpoint: "",
                caCertificate: "",
            }),
            namespace: "shop",
            resources,
        });
    // prettier-ignore
    const cases: [title: string, resolve: () => unknown, message: RegExp][] = [
        ["100,000 resources", () => propagate(many(100_000, String)), /has 100000 entries, and one policy holds 5000/],
        ["5,000 wrong resources", () => propagate(many(5000, String)), /has 5000 problems[^]*… and 4950 more/],
        ["100,000 unknown arguments", () => resolvePlane("karmada", manyKeys), /more than 256 entries/],
        ["100,000 fields in a structure", () => resolvePlane("karmada", { defaults: { affinity: manyKeys } }), /more than 256 entries/],
        ["100,000 users in an audit rule", () => resolvePlane("karmada", { apiServer: { audit: { rules: [{ level: "None", users: many(100_000, String) }] } } }), /more than 10000 entries/],
        ["a key of a megabyte", () => resolvePlane("karmada", { defaults: { podLabels: { ["a".repeat(1e6)]: "a" } } }), /is not a valid key/],
    ];
    for (const [title, resolve, expected] of cases) {
        it(`gets a short refusal: ${title}`, () => {
            const { message } = refusalOf(resolve)!;
            assert.match(message, expected);
            assert.ok(message.length < 10_000, `${message.length} characters`);
        });
    }
});
