// The expressions, in CEL, that list what a team may not have in an OverridePolicy. An override changes an object after every
// other check of the plane has passed it.
import { APPARMOR_ANNOTATION } from "./pod-security";
import { EDITED_KINDS } from "./roles";

const POD_SPEC = "/spec(/jobTemplate/spec)?(/template/spec)?";
const METADATA = "(/spec(/jobTemplate/spec)?/template)?/metadata";

/** The paths at and below which an override can neither make a pod privileged, nor turn an object into another. */
const OVERRIDABLE = [
    "/(data|binaryData|stringData)",
    // `OVERRIDDEN_SUBJECTS` judges the values.
    "/subjects$",
    `${METADATA}/(labels|annotations/[^/]+)`,
    "/spec/(replicas|minReplicas|maxReplicas|strategy|updateStrategy|schedule|suspend|parallelism|completions)",
    "/spec/(type|ports|healthCheckNodePort|loadBalancerClass|loadBalancerSourceRanges|ingressClassName|rules|tls|storageClassName|resources)",
    `${POD_SPEC}/(nodeSelector|affinity|tolerations|topologySpreadConstraints|imagePullSecrets|priorityClassName)`,
    `${POD_SPEC}/(containers|initContainers)/[0-9]+/(image|imagePullPolicy|command|args|env|envFrom|resources)`,
];

/** The paths that the overriders `each` write to. The other overriders have fixed paths, which are all harmless. */
const OVERRIDDEN_PATHS = [
    "each.?plaintext.orValue([]).map(entry, entry.path)",
    "each.?fieldOverrider.orValue([]).map(entry, entry.fieldPath)",
    "each.?imageOverrider.orValue([]).filter(entry, has(entry.predicate)).map(entry, entry.predicate.path)",
    `each.?annotationsOverrider.orValue([]).filter(entry, entry.value.exists(key, key.startsWith('${APPARMOR_ANNOTATION}'))).map(entry, '${APPARMOR_ANNOTATION}')`,
].join(" + ");

const IS_REFUSED_PATH = `!path.matches('^(${OVERRIDABLE.join("|")})(/|$)') || path.contains('${APPARMOR_ANNOTATION}')`;

/** Karmada also takes one set of overriders directly in the spec. */
const inOverriders = (texts: string): string =>
    `(object.spec.?overrideRules.orValue([]) + [object.spec]).map(rule, rule.?overriders.orValue({})).map(each, ${texts}.join(', ')).filter(text, text != '')`;

export const OVERRIDE_PATHS = inOverriders(`(${OVERRIDDEN_PATHS}).filter(path, ${IS_REFUSED_PATH})`);

/** Karmada's JSON patch ignores whatever comes before the first slash. */
const IS_IDENTITY = `path.matches('(?i)^[^/]*(/(kind|apiVersion|items|metadata(/(name|generateName|namespace))?)?)?/*$')`;

export const OVERRIDE_IDENTITY = inOverriders(
    `(${OVERRIDDEN_PATHS}).filter(path, ${IS_IDENTITY} && !path.startsWith('${APPARMOR_ANNOTATION}')).map(path, path == '' ? '/' : path)`,
);

/** A policy without selectors applies to every object of its namespace. */
export const KINDS_OF_OVERRIDES = `size(object.spec.?resourceSelectors.orValue([])) == 0 ? ['all kinds'] : object.spec.resourceSelectors.filter(each, !((each.apiVersion.contains('/') ? each.apiVersion.split('/')[0] : '') + '/' + each.kind in ${JSON.stringify(EDITED_KINDS)})).map(each, each.kind)`;

/** Whether the subject `subject` is anyone but a ServiceAccount of the team's namespaces. */
export const IS_OTHER_SUBJECT =
    "subject.kind != 'ServiceAccount' || !(subject.?namespace.orValue(request.namespace) in variables.namespaces)";

/** An application restores the subjects of a RoleBinding with an override. */
export const OVERRIDDEN_SUBJECTS = inOverriders(
    `each.?plaintext.orValue([]).filter(entry, entry.path == '/subjects' && has(entry.value)).map(entry, entry.value.filter(subject, ${IS_OTHER_SUBJECT}).map(subject, subject.name).join(', ')).filter(names, names != '')`,
);
