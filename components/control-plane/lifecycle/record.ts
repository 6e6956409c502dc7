import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { isMocked } from "../../inputs/engine";
import type { ClusterClient } from "../../provider/cluster-client";
import { FORCE, metadataOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { optionsOf, Scope } from "../../resources/scope";
import { STACK_ANNOTATION, stackName } from "./renames";

type Values = Record<string, pulumi.Input<string>>;

const PREFIX = "karmada-pulumi/";
const ROLE = "record";

/**
 * What a plane has last reached, such as its version. A program cannot read its own earlier state, so this is kept in
 * the annotations of a ConfigMap in the host, which patches add to as the steps of a run finish.
 */
export class PlaneRecord {
    /** Lacks what was never committed. */
    readonly reached: pulumi.Output<Partial<Record<string, string>>>;
    private readonly configMap: k8s.core.v1.ConfigMap;

    constructor(
        scope: Scope,
        client: ClusterClient,
        private readonly requested: Values,
        beforeCreate: pulumi.ResourceHook[],
    ) {
        const name = childName(scope, ROLE);
        const annotations = {
            [`${PREFIX}requested`]: pulumi.jsonStringify(requested),
            [STACK_ANNOTATION]: stackName(),
        };
        this.configMap = new k8s.core.v1.ConfigMap(
            name,
            { metadata: metadataOf(scope, ROLE, { name, annotations }) },
            optionsOf(scope, { hooks: { beforeCreate } }),
        );
        const { id, metadata } = this.configMap;
        // The ConfigMap's outputs date from its last update, which came before that run's commits, so it is read anew.
        const live = pulumi.all([id, scope.namespace]).apply(async ([knownId, namespace]) => {
            if (isMocked()) return metadata.annotations;
            const found = await client.lookUp({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace } });
            if (!found.failure) return found.live?.metadata?.annotations ?? metadata.annotations;
            return k8s.core.v1.ConfigMap.get(`${name}-live`, knownId, { parent: scope.parent }).metadata.annotations;
        });
        this.reached = pulumi
            .output(live)
            .apply((found) => Object.fromEntries(Object.keys(requested).map((key) => [key, found?.[PREFIX + key]])));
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
