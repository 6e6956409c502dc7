// Compares the command lines of an old installation's programs with those that the new plane's pods will have.
import { Problem, problemIf } from "../../validation/problems";
import { commandLine, FileValue, Flag } from "../../workloads/flags";
import { GivenFlags, isFalse, itemsOf, readEntry } from "../../workloads/given-flags";
import { Part, Plane } from "../parts/part";
import { partFlags } from "../parts/resolve";
import { flagsIn, OldInstallation } from "./old-installation";

/** A flag that must keep its value, because the stored objects or the members' workloads depend on it. */
interface KeptFlag {
    /** The program's own default. */
    unset: string;
    /** What the flag does, as the end of a sentence that starts with "That flag". */
    effect: string;
    /** Whether the new plane may switch the flag on, because that deletes nothing. */
    maySwitchOn?: boolean;
}

const KEPT_FLAGS: Partial<Record<Part["definition"]["argument"], Record<string, KeptFlag>>> = {
    apiServer: {
        "etcd-servers-overrides": { unset: "", effect: "names another etcd, which holds some of the objects" },
        "api-audiences": { unset: "", effect: "decides which tokens are accepted" },
        "anonymous-auth": { unset: "true", effect: "decides whether clients need credentials" },
        "oidc-required-claim": { unset: "", effect: "decides who can log in" },
    },
    controllerManager: {
        controllers: { unset: "*", effect: "decides what Karmada creates and deletes in the members" },
        "skipped-propagating-apis": { unset: "", effect: "decides which kinds reach the members" },
        "skipped-propagating-namespaces": { unset: "kube-.*", effect: "decides which namespaces reach the members" },
    },
    scheduler: {
        "enable-empty-workload-propagation": {
            unset: "false",
            effect: "keeps a workload with no replicas, and its claims, in the members",
            maySwitchOn: true,
        },
        plugins: { unset: "*", effect: "decides which members may keep a workload" },
        "scheduler-name": { unset: "default-scheduler", effect: "decides which policies are scheduled" },
    },
};

/** The flags that comparison.ts and login.ts compare. */
const COMPARED_ELSEWHERE =
    /^(etcd-prefix|service-account-issuer|enable-scheduler-estimator|authentication-config|oidc-(issuer-url|client-id|(username|groups)-(claim|prefix)))$/;

/** What Karmada's installers pass without being asked, and a plane does not need. A name alone stands for any value. */
const INSTALLER_DEFAULTS = [
    ...["v", "apiserver-count", "enable-bootstrap-token-auth", "enable-admission-plugins=NodeRestriction"],
    ...["allocate-node-cidrs", "cluster-cidr", "cluster-name", "node-cidr-mask-size", "service-cluster-ip-range"],
    ...["audit-log-path=-", "audit-log-maxage=0", "audit-log-maxbackup=0", "cluster-status-update-frequency=10s"],
    ...["ca", "cert", "key"].map((kind) => `scheduler-estimator-${kind}-file`),
];

/** Refuses a change of the flags in `KEPT_FLAGS`, and warns of each other flag that the new plane would drop. */
export function oldFlagProblems(plane: Plane, { deployments }: OldInstallation): Problem[] {
    return plane.parts.flatMap((part) => {
        if (!deployments[part.name]) return [];
        const old = flagsIn(deployments[part.name]);
        const flags = partFlags(plane, part);
        const entries = commandLine(flags, part).filter((entry) => typeof entry === "string");
        const next = new GivenFlags(entries.map((entry) => readEntry(entry, "")));
        const kept = KEPT_FLAGS[part.definition.argument] ?? {};
        return [...new Set([...old.all.map(({ name }) => name), ...Object.keys(kept)])].flatMap((name) => {
            const own = flags.find((flag) => flag.name === name);
            const path = own?.setBy ?? part.pathOf("extraArgs");
            const [from, to] = [old, next].map((given) => valuesOf(given, name, kept[name]?.unset));
            if (kept[name]) {
                const isSame = from.join() === to.join() || (kept[name].maySwitchOn && to.join() === "true");
                const written = old.all.flatMap((flag) => (flag.name === name ? flag.text : []));
                const wayOut = written.length > 0 ? `Take over with ${written.join(" ")}.` : "Take over without it.";
                const message = `changes --${name} of the old ${part.name}. That flag ${kept[name].effect}. ${wayOut} You can change it in a later \`up\`.`;
                return problemIf(!isSame, { path, message });
            }
            const isKnown =
                COMPARED_ELSEWHERE.test(name) ||
                [name, `${name}=${from.join()}`].some((entry) => INSTALLER_DEFAULTS.includes(entry));
            const isDropped = from.some((value) => !to.includes(value)) && !part.given.has(name) && !isReplaced(own);
            // The message leaves out the value, which may be a secret.
            const message = `does not repeat --${name} of the old ${part.name}. Set it there, unless you want the default.`;
            return problemIf(name && isDropped && !isKnown, { path, message, isWarning: true });
        });
    });
}

/** Whether the package has its own value for a flag, such as a file or an address, which takes the old one's place. */
function isReplaced(flag: Flag | undefined): boolean {
    if (!flag || flag.overridable) return flag?.value instanceof FileValue;
    // comparison.ts compares the feature gates one by one.
    return flag.value !== undefined || flag.setBy === undefined || flag.setBy === "featureGates";
}

/** A flag's items in a form that can be compared. A reference such as `$(NAME)` stays as it is written. */
function valuesOf({ all }: GivenFlags, name: string, unset = ""): string[] {
    const texts = all.flatMap((flag) => (flag.name === name ? (flag.value ?? flag.text.replace(/^.*?=/s, "")) : []));
    if (/^(true|false)$/.test(unset)) return [String(!isFalse(texts.at(-1) ?? unset))];
    return [...new Set(itemsOf(texts.length > 0 ? texts.join() : unset))].sort();
}
