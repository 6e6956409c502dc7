// How a user's flags for kube-apiserver combine with the package's.
import { covers } from "../../network/port-ranges";
import { isOn } from "../../validation/switches";
import { SERVER_RULES } from "../../workloads/common-rules";
import { readsFile } from "../../workloads/file-rules";
import { refuseFlag, warnOfFlag } from "../../workloads/flag-rules";
import { Flag, merged } from "../../workloads/flags";
import { GivenFlags, isFalse, itemsOf } from "../../workloads/given-flags";
import { FlagRule } from "../../workloads/workload";
import type { PlaneFacts } from "./part";

/** These admission plugins would modify the resource templates that Karmada propagates to its members. */
const DISABLED_PLUGINS = ["StorageObjectInUseProtection", "ServiceAccount"];
const WEBHOOK_PLUGIN = "MutatingAdmissionWebhook";
const POLICY_PLUGIN = "ValidatingAdmissionPolicy";

/** kube-apiserver exits if it gets one of these authorization modes without its file, or the file without its mode. */
const MODE_FILES = { Webhook: "authorization-webhook-config-file", ABAC: "authorization-policy-file" };

/** The APIs that the package's Jobs and the plane's parts cannot do without, as `--runtime-config` names them. */
const NEEDED_API =
    /^(v1|api\/v1|(rbac\.authorization|authorization|authentication|coordination|apiextensions|apiregistration|admissionregistration|flowcontrol\.apiserver)\.k8s\.io\/v1)=false$/;

export function admissionFlags(given: GivenFlags): Flag[] {
    const enabled = given.items("enable-admission-plugins");
    const plugins = DISABLED_PLUGINS.filter((plugin) => !enabled.includes(plugin));
    // The deprecated --admission-control lists every plugin that runs, and cannot be combined with this flag.
    return merged({ "disable-admission-plugins": given.has("admission-control") ? [] : plugins });
}

export function authorizationFlags(given: GivenFlags): Flag[] {
    const implied = Object.entries(MODE_FILES).flatMap(([mode, flag]) => (given.value(flag) ? [mode] : []));
    const hasOwnModes = given.has("authorization-mode");
    // kube-apiserver exits if a mode is listed twice, so we add nothing to a list whose value a preview cannot know.
    const isLeftAlone =
        given.has("authorization-config") || (hasOwnModes && given.value("authorization-mode") === undefined);
    return merged({ "authorization-mode": isLeftAlone ? [] : [...(hasOwnModes ? [] : ["Node"]), "RBAC", ...implied] });
}

/** The authorization mode AlwaysAllow disables anonymous requests, and an --authentication-config file may too. */
export const mayRefuseAnonymous = (given: GivenFlags): boolean =>
    (given.has("anonymous-auth") && isFalse(given.value("anonymous-auth") ?? "false")) ||
    given.items("authorization-mode").includes("AlwaysAllow") ||
    given.has("authentication-config");

const lists =
    (...wanted: string[]) =>
    (value: string | undefined): boolean =>
        itemsOf(value).some((item) => wanted.includes(item));

function authenticationRules({ args }: PlaneFacts): FlagRule[] {
    const [hasOidc, hasToken] = [args.apiServer?.oidc !== undefined, isOn(args.bootstrapToken)];
    const breaksToken =
        "switches off anonymous requests, but with bootstrapToken, `karmadactl register` must read cluster-info anonymously. Remove one of the two, or allow only that path in an --authentication-config file.";
    return [
        refuseFlag(
            "authentication-config",
            "cannot be combined with the --oidc-* flags that apiServer.oidc sets. Move the issuer into the file and remove apiServer.oidc, or remove this flag.",
            () => hasOidc,
        ),
        refuseFlag(/^oidc-/, "needs an issuer. Set apiServer.oidc, or remove this flag.", () => !hasOidc),
        refuseFlag("anonymous-auth", breaksToken, (value) => hasToken && isFalse(value)),
        refuseFlag("authorization-mode", breaksToken, (value) => hasToken && lists("AlwaysAllow")(value)),
        warnOfFlag(
            "anonymous-auth",
            "makes the server exit if the file of --authentication-config has an `anonymous` field. Set it in only one place.",
            (_, { given }) => given.has("authentication-config"),
        ),
        refuseFlag(
            "service-account-signing-endpoint",
            "cannot be combined with the package's --service-account-signing-key-file. Remove it.",
        ),
    ];
}

const AUTHORIZATION_RULES = [
    refuseFlag(
        "authorization-config",
        "cannot be combined with --authorization-mode or --authorization-webhook-*. Move those into the file.",
        (_, { given }) => given.has(/^authorization-(mode$|webhook-)/),
    ),
    warnOfFlag(
        "authorization-config",
        "replaces the package's --authorization-mode. Make sure that the file lists RBAC, from which the plane's parts have their rights.",
    ),
    ...Object.entries(MODE_FILES).map(([mode, flag]) =>
        refuseFlag(
            "authorization-mode",
            `has the mode ${mode}, which needs --${flag}. Add that flag, or remove the mode.`,
            (value, { given }) => lists(mode)(value) && !given.has(flag),
        ),
    ),
    warnOfFlag(
        "authorization-mode",
        "gives everyone who can log in full access to Karmada and its members' tokens. Remove AlwaysAllow.",
        lists("AlwaysAllow"),
    ),
    warnOfFlag(
        "authorization-mode",
        "lacks RBAC, from which the plane's parts have their rights, so the package adds it at the end. List it yourself to choose its place.",
        (value, { given }) => value !== undefined && !given.items("authorization-mode").includes("RBAC"),
    ),
];

const ADMISSION_RULES = [
    refuseFlag(
        "admission-control",
        "cannot be combined with --enable-admission-plugins or --disable-admission-plugins. Use only those.",
        (_, { given }) => given.has(/^(en|dis)able-admission-plugins$/),
    ),
    refuseFlag(
        "enable-admission-plugins",
        "names a plugin that --disable-admission-plugins names too. Remove it from one of the two.",
        (value, { given }) => lists(...given.items("disable-admission-plugins"))(value),
    ),
    refuseFlag(
        "disable-admission-plugins",
        `switches off Karmada's webhook, without which no policy works. Remove ${WEBHOOK_PLUGIN}.`,
        lists(WEBHOOK_PLUGIN),
    ),
    refuseFlag(
        "admission-control",
        `switches off Karmada's webhook, without which no policy works. Add ${WEBHOOK_PLUGIN}.`,
        (value, { given }) => value && !given.items("admission-control").includes(WEBHOOK_PLUGIN),
    ),
    refuseFlag(
        /^(enable-admission-plugins|admission-control)$/,
        "refuses every write, also those of the package's Jobs. Remove AlwaysDeny.",
        lists("AlwaysDeny"),
    ),
    warnOfFlag(
        "disable-admission-plugins",
        `lifts the limits of every KarmadaAccess, so that a team could take over a member's nodes. Remove ${POLICY_PLUGIN}.`,
        lists(POLICY_PLUGIN),
    ),
    warnOfFlag(
        "admission-control",
        `lifts the limits of every KarmadaAccess, so that a team could take over a member's nodes. Add ${POLICY_PLUGIN}.`,
        (value, { given }) => value && !given.items("admission-control").includes(POLICY_PLUGIN),
    ),
    warnOfFlag(
        "disable-admission-plugins",
        "lets in policies that Karmada's webhook would refuse. Remove ValidatingAdmissionWebhook.",
        lists("ValidatingAdmissionWebhook"),
    ),
    warnOfFlag(
        /^(enable-admission-plugins|admission-control)$/,
        `enables a plugin that the package disables, because it changes the objects that Karmada hands on to its members. Remove ${DISABLED_PLUGINS.join(" and ")}, unless you want that.`,
        lists(...DISABLED_PLUGINS),
    ),
];

export function apiServerRules(plane: PlaneFacts): FlagRule[] {
    const { audit, serviceNodePortRange = "30000-32767" } = plane.args.apiServer ?? {};
    const dropsStableApis = lists("api/all=false", "api/ga=false");
    return [
        ...SERVER_RULES,
        ...authenticationRules(plane),
        ...AUTHORIZATION_RULES,
        ...ADMISSION_RULES,
        readsFile(/^auth(entication|orization)-config$|^kubelet-(certificate-authority|client-(certificate|key))$/),
        refuseFlag(
            "runtime-config",
            "switches off an API that the plane needs. Switch off only single APIs that Karmada does not use.",
            (value, { given }) =>
                itemsOf(value).some((item) => NEEDED_API.test(item)) ||
                (dropsStableApis(value) && given.items("runtime-config").every((item) => item.endsWith("=false"))),
        ),
        warnOfFlag(
            "runtime-config",
            "switches off APIs that the plane needs, unless it names each of them again. Prefer to switch off single APIs.",
            dropsStableApis,
        ),
        refuseFlag(
            "kubernetes-service-node-port",
            `is outside apiServer.serviceNodePortRange (${serviceNodePortRange}). Remove it: apiServer.service.nodePort sets the port in the host.`,
            (value) => Number(value) > 0 && !covers([serviceNodePortRange], Number(value)),
        ),
        warnOfFlag(
            /^audit-(log-path|webhook-config-file)$/,
            "records nothing without an audit policy. Set apiServer.audit.",
            (value) => value !== "" && !isOn(audit),
        ),
        warnOfFlag(
            /^audit-log-(max(age|backup|size)|compress)$/,
            "has no effect, because the package writes the audit log to standard output. Add --audit-log-path, or remove it.",
            (_, { given }) => isOn(audit) && !given.has("audit-log-path"),
        ),
    ];
}
