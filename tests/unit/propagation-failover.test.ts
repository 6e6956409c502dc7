import assert from "node:assert/strict";
import { KarmadaPropagation } from "../../index";
import { renderProgram } from "./support/render";

describe("the tolerations of a KarmadaPropagation", () => {
    const web = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } };
    const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data" } };
    const stay = { key: "karmada-pulumi/member-down", operator: "Exists", effect: "NoExecute" };
    const [other, later] = [
        { key: "gpu", operator: "Exists" },
        { ...stay, tolerationSeconds: 60 },
    ];
    const on = (...clusterNames: string[]) => ({ clusterAffinity: { clusterNames } });
    const gate = "Failover=true,Other=true";

    // prettier-ignore
    const cases: [title: string, featureGates: string, resources: any[], placement: object, expected?: object[]][] = [
        ["keep a claim in a member that is down", gate, [web, claim], {}, [stay]],
        ["keep a workload in its only member", gate, [web], { ...on("east"), clusterTolerations: [other] }, [other, stay]],
        ["let a workload with another member move", gate, [web], on("east", "west")],
        ["let a claim move if the user says when", gate, [claim], { clusterTolerations: [later] }, [later]],
        ["follow AllBeta, which includes the gate", "AllBeta=true", [claim], {}, [stay]],
        ["follow the gate's own value before AllBeta", "AllBeta=true,Failover=false", [claim], on("east")],
        ["are only the user's in a plane without failover", "", [claim], on("east")],
    ];
    for (const [title, featureGates, resources, placement, expected] of cases) {
        it(title, async () => {
            const plane = { kubeconfig: "k", clusterIdentifier: "id", version: "v1.18.2", featureGates };
            const controlPlane = { ...plane, endpoint: "https://a", caCertificate: "ca" };
            const args = { controlPlane, namespace: "shop", resources, placement };
            const rendered = await renderProgram(() => new KarmadaPropagation("app", args));
            const { clusterTolerations, ...rest } = rendered.get("PropagationPolicy", "app-policy").spec.placement;
            assert.deepEqual(clusterTolerations, expected);
            assert.deepEqual(rest.clusterAffinity, (placement as any).clusterAffinity);
        });
    }
});
