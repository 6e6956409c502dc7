// The names that Karmada's own installers give to their objects in the host.
import { TakeOverArgs } from "../../arguments/take-over";
import type { LiveObject } from "../../cluster/client";

export const DEFAULT_NAME = "karmada";

/** What the names of an installation's Deployments and Services start with. */
export function oldPrefix({ installer, name = DEFAULT_NAME }: TakeOverArgs): string {
    return installer === "Operator" && !name.includes("karmada") ? `${name}-karmada` : name;
}

/** The name of the old Deployment that does the work of one of this package's parts. */
export function oldDeploymentName(takeOver: TakeOverArgs, part: string): string {
    const hasNoPrefix = takeOver.installer === "Karmadactl" && part === "kube-controller-manager";
    return hasNoPrefix ? part : `${oldPrefix(takeOver)}-${part}`;
}

/** The name of the StatefulSet of an installation's own etcd. */
export const oldEtcdName = (takeOver: TakeOverArgs): string =>
    takeOver.installer === "Operator" ? `${oldPrefix(takeOver)}-etcd` : "etcd";

/**
 * Whether the StatefulSet of that name is the installer's, and not an external etcd beside it. One sign is enough, because
 * a copy is always safe, whereas an etcd that is used in place must not be deleted with the old installation.
 */
export function isOwnEtcd(takeOver: TakeOverArgs, { metadata }: LiveObject, endpoints: string[]): boolean {
    const { labels = {}, annotations = {} } = metadata ?? {};
    return (
        "karmada.io/bootstrapping" in labels ||
        labels["app.kubernetes.io/managed-by"] === "karmada-operator" ||
        annotations["meta.helm.sh/release-name"] === (takeOver.name ?? DEFAULT_NAME) ||
        // A chart that was rendered and then applied has no annotation of Helm's, but it has the chart's Service.
        endpoints.some((url) => url.startsWith(`https://${oldEtcdName(takeOver)}-client.`))
    );
}

/** The form in which a plane's record names the installation. */
export const describeTakeOver = ({ installer, name = DEFAULT_NAME }: TakeOverArgs): string => `${installer}/${name}`;
