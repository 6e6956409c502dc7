import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import type { Limit } from "./limits";

/** Has the Karmada API hold one user to the limits, whichever client it uses. Returns the policy's binding. */
export function createAdmissionPolicy(scope: Scope, username: pulumi.Output<string>, limits: Limit[]): pulumi.Resource {
    const { ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding } = k8s.admissionregistration.v1;
    const name = childName(scope, "limits");
    const isHolder = username.apply((known) => `request.userInfo.username == ${JSON.stringify(known)}`);
    const spec = {
        failurePolicy: "Fail",
        matchConstraints: { resourceRules: resourceRules(limits) },
        matchConditions: [{ name: "holder", expression: isHolder }],
        variables: limits
            .flatMap((limit) => Object.entries({ ...limit.variables, [limit.name]: limit.findings }))
            .map(([variable, expression]) => ({ name: variable, expression })),
        validations: limits.map(validationOf),
    };
    const policy = new ValidatingAdmissionPolicy(name, { metadata: {}, spec }, optionsOf(scope));
    return new ValidatingAdmissionPolicyBinding(
        name,
        { metadata: {}, spec: { policyName: policy.metadata.name, validationActions: ["Deny"] } },
        optionsOf(scope),
    );
}

function resourceRules(limits: Limit[]): k8s.types.input.admissionregistration.v1.NamedRuleWithOperations[] {
    const groups = new Set(limits.flatMap(({ resources }) => Object.keys(resources)));
    return [...groups].map((group) => ({
        apiGroups: [group],
        apiVersions: ["*"],
        resources: [...new Set(limits.flatMap(({ resources }) => resources[group] ?? []))],
        operations: ["CREATE", "UPDATE"],
        scope: "Namespaced",
    }));
}

function validationOf(limit: Limit): k8s.types.input.admissionregistration.v1.Validation {
    const { name, resources, isUnchanged, mayNot, liftedBy } = limit;
    const applies = `request.resource.resource in ${JSON.stringify(Object.values(resources).flat())}`;
    const wayOut = liftedBy ? `. To allow it, set ${liftedBy} on the KarmadaAccess.` : ".";
    const [start, end] = [`This KarmadaAccess may not ${mayNot}: `, wayOut].map((text) => JSON.stringify(text));
    return {
        expression: `!(${applies}) || size(variables.${name}) == 0 || (oldObject != null && ${isUnchanged})`,
        messageExpression: `${start} + variables.${name}.join(', ') + ${end}`,
        reason: "Forbidden",
    };
}
