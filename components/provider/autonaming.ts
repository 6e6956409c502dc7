import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { digestOf } from "../inputs/digest";
import { valueIfKnown } from "../inputs/inputs";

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
 * Names an object that Pulumi would name, in a stack whose autonaming adds no random suffix. Pods roll only because a
 * changed Secret or ConfigMap gets a new name.
 *
 * The suffix is random, and not the content's digest. A change that is taken back would otherwise need the name of an
 * object that Pulumi is still going to delete.
 */
export const addRandomSuffix: pulumi.ResourceTransformation = ({ type, name, props, opts }) => {
    const { metadata, ...content } = props;
    if (!type.startsWith("kubernetes:") || metadata?.name !== undefined || getsRandomName(type)) return undefined;
    const suffix = new random.RandomId(
        `${name}-${props.kind.toLowerCase()}-suffix`,
        { byteLength: 4, keepers: { content: digestOf(content) } },
        { parent: opts.parent },
    );
    const fullName = pulumi.unsecret(pulumi.interpolate`${name}-${suffix.hex}`);
    return { props: { ...props, metadata: { ...metadata, name: fullName } }, opts };
};

/**
 * For a value in a pod template that comes from a resource which gets replaced. Under autonaming without a random part,
 * Pulumi deletes every resource before it replaces it, and with it each workload whose `spec` depends on it. In a stack
 * that configures autonaming, the value therefore loses its dependencies. The workload still waits for it.
 */
export function forPodTemplate(value: pulumi.Output<string>): pulumi.Output<string> {
    if (!readAutonaming()) return value;
    return pulumi.output(valueIfKnown(value).then((known) => known ?? (pulumi.unknown as unknown as string)));
}
