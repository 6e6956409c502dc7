// Two sets of controllers would undo each other's work in the members, so the old set must be stopped first.
import { Problem, problemIf } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { OldInstallation } from "./old-installation";

/** A preview only warns, so that it can be reviewed while the old installation still serves. */
export function activityProblems({ deployments, operator }: OldInstallation, isPreview: boolean): Problem[] {
    const running = Object.values(deployments).flatMap((deployment) =>
        deployment?.spec?.replicas || deployment?.status?.replicas ? [deployment.metadata?.name] : [],
    );
    const problem = { path: "takeOver", isWarning: isPreview };
    return [
        ...problemIf(operator === "active", {
            ...problem,
            message:
                "needs the operator to leave the old installation alone, or it would start the old controllers again. Before `up`, set spec.suspend in its Karmada resource.",
        }),
        ...problemIf(running.length > 0, {
            ...problem,
            message: `needs the old installation to be stopped, but these Deployments have pods: ${running.join(", ")}. Before \`up\`, scale them to zero as docs/migrating.md shows, and leave etcd running.`,
        }),
    ];
}

/** The operator replaces a Deployment whole, so this annotation lasts only while it leaves the installation alone. */
const SUSPENDED = "karmada-pulumi/operator-suspended";

/** An operator in another cluster cannot be asked, so the user must confirm that it is suspended. */
export function unseenOperatorProblems({ deployments, operator }: OldInstallation, isPreview: boolean): Problem[] {
    const { name, annotations } = deployments[apiServer.name]?.metadata ?? {};
    return problemIf(operator === "unseen" && annotations?.[SUSPENDED] !== "true", {
        path: "takeOver",
        message: `finds no Karmada resource in the host, so the operator may run in another cluster and start the old controllers again. Before \`up\`, set spec.suspend there, and give the Deployment ${name} the annotation ${SUSPENDED}=true.`,
        isWarning: isPreview,
    });
}

/** For a takeover that copied the data at `copiedAt`, and then stopped before it had finished. */
export function staleCopyProblems({ deployments }: OldInstallation, copiedAt: Date | string | undefined): Problem[] {
    // Scaling a Deployment up from zero changes its condition Available. Scaling it down does not.
    const available = deployments[apiServer.name]?.status?.conditions?.find(({ type }) => type === "Available");
    const startedAt = available?.lastTransitionTime;
    return problemIf(copiedAt && startedAt && new Date(startedAt) > new Date(copiedAt), {
        path: "takeOver",
        message:
            'has a copy from an earlier `up`, and the old API server has run since then. Going on would lose those changes. Delete the new plane as "The way back" in docs/migrating.md shows, and start again.',
    });
}
