import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { childName, FORCE, metadataOf, optionsOf, Scope } from "../workloads/scope";

type Values = Record<string, pulumi.Input<string>>;

const PREFIX = "karmada-pulumi/";
const ROLE = "record";

/**
 * What a plane has last reached, such as its version. A program cannot read its own earlier state, so this is kept in
 * the annotations of a ConfigMap in the host. A new request updates that ConfigMap, and the host's answer, to a dry run
 * too, holds what earlier runs have committed.
 */
export class PlaneRecord {
    /** Lacks what was never committed. */
    readonly reached: pulumi.Output<Partial<Record<string, string>>>;
    private readonly configMap: k8s.core.v1.ConfigMap;

    constructor(
        scope: Scope,
        private readonly requested: Values,
    ) {
        const name = childName(scope, ROLE);
        const annotations = { [`${PREFIX}requested`]: pulumi.jsonStringify(requested) };
        this.configMap = new k8s.core.v1.ConfigMap(
            name,
            { metadata: metadataOf(scope, ROLE, { name, annotations }) },
            optionsOf(scope),
        );
        const reread = (id: string): k8s.core.v1.ConfigMap =>
            k8s.core.v1.ConfigMap.get(`${name}-live`, id, { parent: scope.parent });
        const { id, metadata } = this.configMap;
        // Read-only credentials may not make a dry run, but they may read.
        const isAnswered = metadata.apply(({ uid }) => Boolean(uid) || !pulumi.runtime.isDryRun());
        const live = pulumi
            .all([id, isAnswered])
            .apply(([knownId, answered]) => (answered ? metadata : reread(knownId).metadata).annotations);
        this.reached = live.apply((found) =>
            Object.fromEntries(Object.keys(requested).map((key) => [key, found?.[PREFIX + key]])),
        );
    }

    /** Marks some of the requested values as reached, once the scope's prerequisites are done. */
    commit(scope: Scope, role: string, keys: string[]): pulumi.Resource {
        const annotations = Object.fromEntries(keys.map((key) => [PREFIX + key, this.requested[key]]));
        return new k8s.core.v1.ConfigMapPatch(
            childName(scope, `${ROLE}-${role}`),
            {
                metadata: {
                    name: childName(scope, ROLE),
                    namespace: scope.namespace,
                    // The uid makes it commit again into a ConfigMap that was deleted and has come back.
                    annotations: {
                        ...annotations,
                        [`${PREFIX}${role}-committed-to`]: this.configMap.metadata.uid,
                        ...FORCE,
                    },
                },
            },
            optionsOf(scope, { deletedWith: this.configMap }),
        );
    }
}
