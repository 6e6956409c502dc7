import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { digestOf } from "../inputs/digest";
import { derive, valueIfKnown } from "../inputs/inputs";

/** An annotation whose change must replace an auto-named object. List `REVISION_PATH` in `replaceOnChanges`. */
export const REVISION = "karmada-pulumi/revision";
export const REVISION_PATH = `metadata.annotations["${REVISION}"]`;

interface Strategy {
    mode?: string;
    pattern?: string;
}

/** The config key `pulumi:autonaming`. */
interface Autonaming extends Strategy {
    providers?: Record<string, Strategy & { resources?: Record<string, Strategy> }>;
}

const readAutonaming = (): Autonaming | undefined => new pulumi.Config("pulumi").getObject("autonaming");

function getsRandomName(type: string): boolean {
    const config = readAutonaming();
    const provider = config?.providers?.kubernetes;
    const { mode = "default", pattern } =
        [provider?.resources?.[type], provider, config].find((each) => each?.mode ?? each?.pattern) ?? {};
    return pattern === undefined ? mode === "default" : /\$\{(uuid|(hex|alphanum|string|num)\(\d+\))\}/.test(pattern);
}

/**
 * Adds a random suffix to an auto-named object if the stack's `pulumi:autonaming` config adds none. Without a suffix, a
 * changed Secret or ConfigMap would keep its name, and the pods that mount it would not restart. The suffix is not a
 * digest of the content, because reverting a change would then reuse the name of an object that Pulumi has yet to
 * delete.
 */
export const addRandomSuffix: pulumi.ResourceTransformation = ({ type, name, props, opts }) => {
    const { metadata, ...content } = props;
    if (!type.startsWith("kubernetes:") || metadata?.name !== undefined || getsRandomName(type)) return undefined;
    const revision = derive(metadata?.annotations, (known?: Record<string, string>) => known?.[REVISION]);
    const suffix = new random.RandomId(
        `${name}-${props.kind.toLowerCase()}-suffix`,
        { byteLength: 4, keepers: { content: digestOf(content), revision: revision as pulumi.Input<string> } },
        { parent: opts.parent },
    );
    const fullName = pulumi.unsecret(pulumi.interpolate`${name}-${suffix.hex}`);
    return { props: { ...props, metadata: { ...metadata, name: fullName } }, opts };
};

/**
 * Drops the dependencies of a value in a pod template, if the stack configures autonaming. Without random names, Pulumi
 * deletes a resource before replacing it, and also deletes each workload whose `spec` depends on it. The workload still
 * waits for the value.
 */
export function forPodTemplate(value: pulumi.Output<string>): pulumi.Output<string> {
    if (!readAutonaming()) return value;
    return pulumi.output(valueIfKnown(value).then((known) => known ?? (pulumi.unknown as unknown as string)));
}
