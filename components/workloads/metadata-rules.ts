import { Problem, problemIf } from "../validation/problems";
import { KnownPod, warningIf } from "./known-pod";

/** Kubernetes allows 256 KiB of annotations, and the package needs some of that for its own. */
const MAX_ANNOTATION_BYTES = 256 * 1024 - 512;

const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";

/** Checks the few pod annotations that Kubernetes itself validates, and returns the message if one is invalid. */
function annotationError(key: string, value: string): string | false {
    if (key === "controller.kubernetes.io/pod-deletion-cost") {
        return String(Number(value) | 0) !== value && 'must be a whole number of 32 bits. Write it as "100".';
    }
    if (key.startsWith(APP_ARMOR) && !/^(|runtime\/default|unconfined|localhost\/.+)$/.test(value)) {
        return "is not an AppArmor profile. Use podSecurityContext.appArmorProfile.";
    }
    return key === "kubernetes.io/config.mirror" && "is for the pods that a kubelet itself creates. Remove it.";
}

export function annotationProblems({ podAnnotations = {} }: KnownPod, merged: KnownPod): Problem[] {
    const texts = Object.entries(merged.podAnnotations ?? {}).flat();
    const bytes = Buffer.byteLength(texts.join(""));
    return [
        ...problemIf(bytes > MAX_ANNOTATION_BYTES && Object.keys(podAnnotations).length > 0, {
            path: "podAnnotations",
            message: `gives the pod ${bytes} bytes of annotations, and there is room for ${MAX_ANNOTATION_BYTES}. Put long text in a ConfigMap.`,
        }),
        ...Object.entries(podAnnotations).flatMap(([key, value]) => {
            const message = value !== undefined && annotationError(key, value);
            return message ? [{ path: `podAnnotations["${key}"]`, value, message }] : [];
        }),
    ];
}

export function jobLabelProblems({ podLabels = {} }: KnownPod): Problem[] {
    const message =
        "is a label that Kubernetes gives the pods of a Job, and it refuses a Job that has another value. Choose another key.";
    return Object.entries(podLabels)
        .filter(([key]) => /^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/.test(key))
        .map(([key, value]) => ({ path: `podLabels["${key}"]`, value, message }));
}

/** Checks references to containers. A Pulumi transform may add containers, so an unknown name is only a warning. */
export function containerNameProblems(
    { podAnnotations = {}, env = [], extraVolumes = [] }: KnownPod,
    main?: string,
): Problem[] {
    const podFields = extraVolumes
        .flatMap((volume) => [volume, ...(volume.projected?.sources ?? [])])
        .flatMap((source) => source?.downwardAPI?.items ?? []);
    const named = {
        podAnnotations: Object.keys(podAnnotations).map(
            (key) => key.startsWith(APP_ARMOR) && key.slice(APP_ARMOR.length),
        ),
        env: env.map(({ valueFrom }) => valueFrom?.resourceFieldRef?.containerName),
        extraVolumes: podFields.map((each) => each?.resourceFieldRef?.containerName),
    };
    const advice = main ? `The main container is "${main}".` : "These settings reach pods whose containers differ.";
    return Object.entries(named).flatMap(([path, names]) => {
        const other = names.find((name) => name && name !== main);
        const message = `names the container "${other}", and a pod without it does not start. ${advice}`;
        return warningIf(other, path, undefined, message);
    });
}
