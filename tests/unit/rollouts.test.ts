import assert from "node:assert/strict";
import { isRolledOut } from "../../components/workarounds/rollouts";

describe("a rollout that the provider reports as done", () => {
    const deployment = { observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1 };
    const statefulSet = { ...deployment, currentRevision: "new", updateRevision: "new" };
    const cases: [title: string, status: object, isDone: boolean][] = [
        ["a Deployment with only new pods", deployment, true],
        ["a Deployment whose controller has not seen the update", { ...deployment, observedGeneration: 1 }, false],
        ["a Deployment whose old pod still serves", { ...deployment, replicas: 2 }, false],
        ["a StatefulSet with only new pods", statefulSet, true],
        ["a StatefulSet whose controller has not seen the update", { ...statefulSet, observedGeneration: 1 }, false],
        ["a StatefulSet whose old pod is still stopping", { ...statefulSet, currentRevision: "old" }, false],
        ["a StatefulSet that has lost a pod since", { ...statefulSet, availableReplicas: 0 }, true],
    ];
    for (const [title, status, isDone] of cases) {
        it(`is ${isDone ? "finished" : "awaited"} for ${title}`, () =>
            assert.equal(isRolledOut({ metadata: { generation: 2 }, status }), isDone));
    }
});
