// The names that Karmada's own installers give to their objects in the host.
import { TakeOverArgs } from "../../arguments/take-over";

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

/** The form in which a plane's record names the installation. */
export const describeTakeOver = ({ installer, name = DEFAULT_NAME }: TakeOverArgs): string => `${installer}/${name}`;
