// Deleting a KarmadaMember deletes its Cluster. If two of them shared one, as the old and the new one of a renamed
// member do, Pulumi would create the new one and then delete the Cluster together with the old one.
import { X509Certificate } from "node:crypto";
import { Cluster, LEAVE_ANNOTATION } from "../client/clusters";
import { OWNER } from "../provider/ownership";
import { Problem, problemIf } from "../validation/problems";

/** The plane that a member is about to join, and the value of the `OWNER` annotation that the member would write. */
export interface Newcomer {
    owner: string;
    installationId: string;
    caCertificate: string;
}

/** For a KarmadaMember that the stack's state does not hold yet, and a Cluster of its name that exists already. */
export function otherOwnerProblems(cluster: Cluster, newcomer: Newcomer): Problem[] {
    const { name, annotations = {} } = cluster.metadata;
    const urn = annotations[OWNER]?.replace(/ in \S+$/, "");
    return problemIf(hasOtherOwner(cluster, newcomer), {
        path: "clusterName",
        value: name,
        message:
            `is the Cluster of another KarmadaMember${urn ? ` (${urn})` : ""}, and deleting that one would delete the Cluster. ` +
            "If you have renamed the member or given it a new parent, name the old one in the `aliases` option. " +
            "To move it from another stack, run `pulumi state move` as the package's docs/operations.md shows. " +
            `If no stack holds the other one any more, run \`kubectl annotate cluster ${name} --overwrite ${OWNER}=\` in the plane.`,
    });
}

/** A restored Cluster names a member of the earlier plane. That member cannot delete anything in this plane. */
function hasOtherOwner({ metadata }: Cluster, { owner, installationId, caCertificate }: Newcomer): boolean {
    const { annotations = {}, managedFields = [] } = metadata;
    if (OWNER in annotations) return annotations[OWNER] !== owner && annotations[OWNER].endsWith(installationId);
    // Release 0.1.0 wrote no owner. Its member belongs to this plane if it has written since the plane's CA was made.
    const planeCreatedAt = Date.parse(new X509Certificate(caCertificate).validFrom);
    return managedFields.some(
        ({ time, fieldsV1 }) =>
            JSON.stringify(fieldsV1).includes(LEAVE_ANNOTATION) && Date.parse(time) >= planeCreatedAt,
    );
}
