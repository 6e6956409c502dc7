import * as pulumi from "@pulumi/pulumi";
import { listClusters } from "../client/clusters";
import { connectToPlane, KarmadaApi, messageOf } from "../client/karmada-api";
import { membersWithPrivateProxy, newReaderProblems } from "../client/proxy-credentials";
import { stopIfUpdating } from "../client/unreachable";
import { deadlineIn } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { isGateOnInPlane } from "../karmada/feature-gates";
import { readVersion } from "../karmada/versions";
import type { Prerequisite, Scope } from "../resources/scope";
import { Problem, problemIf, refuse, refuseOrPass } from "../validation/problems";
import { isTeamThatWrites, limitsOf } from "./limits";
import type { AccessSettings } from "./settings";

const ADMISSION_POLICIES = "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies?limit=1";

/** Waits until the plane answers, and refuses a plane that could not hold the team to its namespaces and limits. */
export function checkPlane(scope: Scope, settings: AccessSettings): Prerequisite[] {
    const { subject, args, plane } = settings;
    const hasLimits = limitsOf(args).length > 0;
    const answers = plane.kubeconfig.apply(async () => {
        if (!hasLimits && pulumi.runtime.isDryRun()) return [];
        await askPlane(scope, settings, async (api, deadline) => {
            await listClusters(subject, api, deadline);
            return hasLimits ? admissionProblems(api) : [];
        });
        return [];
    });
    if (hasLimits || !isTeamThatWrites(args)) return [answers];
    const staysInNamespace = pulumi
        .all([plane.version, plane.featureGates])
        .apply(([version, gates]) => refuseOrPass(subject, preemptionProblems(version, gates)));
    return [answers, staysInNamespace];
}

/** Refuses to let one more account read the Clusters while one of them holds credentials. */
export function checkProxyCredentials(scope: Scope, settings: AccessSettings): Promise<void> {
    const { subject, plane } = settings;
    return askPlane(scope, settings, async (api, deadline) => {
        const members = await membersWithPrivateProxy(plane, await listClusters(subject, api, deadline));
        return newReaderProblems("A KarmadaAccess", members);
    });
}

/** Refuses the problems that `ask` finds. Only an `up` needs the plane to answer. */
async function askPlane(
    scope: Scope,
    { subject, plane, timeoutSeconds }: AccessSettings,
    ask: (api: KarmadaApi, deadline: number) => Promise<Problem[]>,
): Promise<void> {
    const kubeconfig = !isMocked() && (await valueIfKnown(plane.kubeconfig));
    if (!kubeconfig) return;
    const deadline = deadlineIn(pulumi.runtime.isDryRun() ? 0 : timeoutSeconds);
    const problems = await ask(connectToPlane(subject, kubeconfig, deadline), deadline).catch((error: unknown) =>
        stopIfUpdating(scope, error).then(() => []),
    );
    refuse(subject, problems);
}

export async function admissionProblems(api: KarmadaApi): Promise<Problem[]> {
    const answer = await api.get(ADMISSION_POLICIES);
    const message =
        answer.status === 404
            ? "has no admission policies, which came with Kubernetes 1.30, so nothing would keep this team from taking over a member's nodes or from making tokens. Raise the plane's kubernetesVersion first. If you trust the team with both, give it the role \"Admin\" with allowPrivilegedWorkloads and allowDelegation."
            : `answers a list of admission policies with status ${answer.status} (${messageOf(answer)}). Check the plane's pods.`;
    return problemIf(answer.status !== 200, { path: "controlPlane", message });
}

/** For a team that has no admission policy to keep its PropagationPolicies in their namespace. */
function preemptionProblems(version: string, featureGates: string): Problem[] {
    const preempts = isGateOnInPlane({ version, featureGates }, "PropagationPolicyPreemption");
    return problemIf(preempts && readVersion(version).minor < 17, {
        path: "controlPlane",
        message: `runs Karmada ${version} with the feature gate PropagationPolicyPreemption, so this team's policies could take the objects of any namespace. Upgrade Karmada to 1.17, or switch the gate off. Or remove allowPrivilegedWorkloads or allowDelegation, so that the team gets an admission policy.`,
    });
}
