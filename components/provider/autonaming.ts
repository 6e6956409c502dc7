// A changed Secret or ConfigMap must get a new name, because that is what rolls the pods that mount it. Where the stack's
// `pulumi:autonaming` gives no random names, Pulumi also deletes a resource before it replaces it, and with it each
// workload whose `spec` depends on it. The package therefore needs random names from the providers that it uses.
import * as pulumi from "@pulumi/pulumi";
import { Problem, problemIf } from "../validation/problems";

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

/** The types whose resources the package replaces, or leaves without a name. */
const AFFECTED_TYPE =
    /^(tls|random):|:(Secret|ConfigMap|Job|ServiceAccount|\w*Role\w*|ValidatingAdmission\w+|Issuer|Certificate)$/;

const isRandom = ({ mode = "default", pattern }: Strategy): boolean =>
    pattern === undefined ? mode === "default" : /\$\{(uuid|(hex|alphanum|string|num)\(\d+\))\}/.test(pattern);

export function autonamingProblems(): Problem[] {
    const config = new pulumi.Config("pulumi").getObject<Autonaming>("autonaming") ?? {};
    return ["kubernetes", "tls", "random"].flatMap((name) => {
        const { resources = {}, ...provider } = config.providers?.[name] ?? {};
        const path = `pulumi:autonaming.providers.${name}`;
        const cause = "gives no random names, which the package needs to replace a key or a Secret without an outage.";
        return [
            ...problemIf(!isRandom((provider.mode ?? provider.pattern) ? provider : config), {
                path,
                message: `${cause} Set its mode to "default", or give it a pattern with a random part.`,
            }),
            ...Object.entries(resources).flatMap(([type, strategy]) =>
                problemIf(AFFECTED_TYPE.test(type) && !isRandom(strategy), {
                    path: `${path}.resources["${type}"]`,
                    message: `${cause} Remove it, or give it a pattern with a random part.`,
                }),
            ),
        ];
    });
}
