// The host judges Kubernetes' own structures. For each block of pod settings, this check sends it a small Deployment that
// has those settings, as a dry run, and reports the host's objections under the paths of the arguments.
//
// It sends a Deployment and not a Pod, because whoever may run `up` may create one. A Pod would also be refused for what
// the same run has yet to create, such as its ServiceAccount.
import type { V1Status } from "@kubernetes/client-node";
import * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { valueIfKnown } from "../inputs/inputs";
import { selectorOf } from "../resources/metadata";
import type { Scope } from "../resources/scope";
import { Problem, refuseOrPass } from "../validation/problems";
import { PodBlock, resourcesOf } from "./pod-settings";

/** Where the Deployment has each argument, below `spec.template`. */
const PLACES = {
    podLabels: "metadata.labels",
    podAnnotations: "metadata.annotations",
    hostNetwork: "spec.hostNetwork",
    tolerations: "spec.tolerations",
    affinity: "spec.affinity",
    topologySpreadConstraints: "spec.topologySpreadConstraints",
    podSecurityContext: "spec.securityContext",
    hostAliases: "spec.hostAliases",
    dnsConfig: "spec.dnsConfig",
    extraVolumes: "spec.volumes",
    resources: "spec.containers[0].resources",
    env: "spec.containers[0].env",
    extraVolumeMounts: "spec.containers[0].volumeMounts",
} satisfies Partial<Record<keyof PodArgs, string>>;

type Field = keyof typeof PLACES;
type KnownSettings = pulumi.Unwrap<Pick<PodArgs, Field>>;

const FIELDS = Object.keys(PLACES) as Field[];

/** What the host says about one field of the Deployment. */
interface Objection {
    field: string;
    message: string;
    reason?: string;
}

/** Refuses the settings that the host would refuse. It passes if the host cannot be asked, as with read-only credentials. */
export async function dryRunPods(scope: Scope, blocks: PodBlock[]): Promise<[]> {
    const withSettings = blocks.filter(({ args }) => FIELDS.some((field) => args[field] !== undefined));
    if (withSettings.length === 0) return [];
    // The host may be one of the component's dependencies, which its URN waits for.
    await valueIfKnown(scope.parent.urn);
    const found = await Promise.all(withSettings.map((block) => blockProblems(scope, block)));
    const distinct = new Map(found.flat().map((problem) => [`${problem.path} ${problem.message}`, problem]));
    return refuseOrPass(scope.subject, [...distinct.values()]);
}

async function blockProblems(scope: Scope, block: PodBlock): Promise<Problem[]> {
    const values = await Promise.all(FIELDS.map((field) => valueIfKnown<unknown>(block.pod[field])));
    const known: KnownSettings = Object.fromEntries(FIELDS.map((field, index) => [field, values[index]]));
    const problems: Problem[] = [];
    for (const objection of await objectionsTo(scope, deploymentWith(known, block.name))) {
        // An error about a wrong type has no index in its path.
        const path = objection.field.replace(/^spec\.template\./, "").replace("containers.", "containers[0].");
        const field = FIELDS.find((each) => path.startsWith(PLACES[each]));
        // A preview may know a mount, and not yet its volume.
        if (!field || (objection.reason === "FieldValueNotFound" && !known.extraVolumes)) continue;
        const rest = path.slice(PLACES[field].length);
        const isSecret = await pulumi.isSecret(pulumi.output<unknown>(block.pod[field]));
        const message = isSecret ? objection.message.replace(/"(\\.|[^"\\])*"/g, "[secret]") : objection.message;
        problems.push({ path: argumentPath(block, field, rest), message: `is refused by the host: ${message}` });
    }
    return problems;
}

/** The path of the argument that a setting comes from. In a merged list, the entries of `defaults` come first. */
function argumentPath({ args, pod, pathOf }: PodBlock, field: Field, rest: string): string {
    const [own, merged] = [args[field], pod[field]];
    if (own === undefined) return `defaults.${field}${rest}`;
    const index = /^\[(\d+)\]/.exec(rest);
    if (!index || !Array.isArray(own) || !Array.isArray(merged)) return pathOf(field + rest);
    const ownIndex = Number(index[1]) - (merged.length - own.length);
    return ownIndex < 0 ? `defaults.${field}${rest}` : pathOf(`${field}[${ownIndex}]${rest.slice(index[0].length)}`);
}

/** It has the same defaults as the real pods where the host's rules depend on them. */
function deploymentWith(known: KnownSettings, name = "main"): object {
    const { hostNetwork, tolerations, affinity, hostAliases, dnsConfig, env } = known;
    const selector = { matchLabels: selectorOf({ prefix: "dry-run" }, name) };
    const resources = resourcesOf(known, { cpu: "1m", memory: "1Mi" });
    const spec = {
        hostNetwork,
        tolerations,
        affinity,
        hostAliases,
        dnsConfig,
        topologySpreadConstraints: known.topologySpreadConstraints?.map((each) => ({
            labelSelector: selector,
            ...each,
        })),
        securityContext: known.podSecurityContext,
        volumes: known.extraVolumes,
        containers: [{ name, image: name, resources, env, volumeMounts: known.extraVolumeMounts }],
    };
    const metadata = { labels: { ...known.podLabels, ...selector.matchLabels }, annotations: known.podAnnotations };
    return { metadata: { generateName: "dry-run-" }, spec: { selector, template: { metadata, spec } } };
}

async function objectionsTo({ cluster, namespace }: Scope, deployment: object): Promise<Objection[]> {
    const tryIn = async (name: string): Promise<(V1Status | undefined)[]> =>
        // The host stops at an unknown field, so a second request lets it go on to the values.
        Promise.all(
            [true, false].map((isStrict) => cluster.dryRun("apps/v1", "Deployment", name, deployment, isStrict)),
        );
    let refusals = await tryIn((await valueIfKnown(namespace)) ?? "default");
    // The run may have yet to create the namespace.
    if (refusals[1]?.code === 404) refusals = await tryIn("default");
    return refusals.flatMap((status) => (status ? objectionsIn(status) : []));
}

/** A refusal that names no field, such as that of an admission policy, may be about the Deployment's other fields. */
function objectionsIn({ message = "", details }: V1Status): Objection[] {
    const unknownFields = [...message.matchAll(/unknown field "([^"]+)"/g)];
    const wrongTypes = [...message.matchAll(/cannot unmarshal (\w+).* field \w*\.(spec\.\S+) of type (\S+)/g)];
    return [
        ...unknownFields.map(([, field]) => ({ field, message: "Unknown field. Check its spelling and its place." })),
        ...wrongTypes.map(([, given, field, wanted]) => ({ field, message: `Got ${given}, and needs ${wanted}.` })),
        ...(details?.causes ?? []).flatMap(({ field, message: cause = "", reason }) =>
            field ? [{ field, message: cause, reason }] : [],
        ),
    ];
}
