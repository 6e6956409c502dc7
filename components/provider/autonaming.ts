import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { digestOf } from "../inputs/digest";

interface Strategy {
    mode?: string;
    pattern?: string;
}

/** The config key `pulumi:autonaming`. */
interface Autonaming extends Strategy {
    providers?: Record<string, Strategy & { resources?: Record<string, Strategy> }>;
}

function getsRandomName(type: string): boolean {
    const config = new pulumi.Config("pulumi").getObject<Autonaming>("autonaming");
    const provider = config?.providers?.kubernetes;
    const { mode = "default", pattern } =
        [provider?.resources?.[type], provider, config].find((each) => each?.mode ?? each?.pattern) ?? {};
    return pattern === undefined ? mode === "default" : /\$\{(uuid|(hex|alphanum|string|num)\(\d+\))\}/.test(pattern);
}

/**
 * Names an object that Pulumi would name, in a stack whose autonaming adds no random suffix. Pods roll only because a
 * changed Secret or ConfigMap gets a new name, and the old one must stay until they have.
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
