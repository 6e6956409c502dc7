import { watchCreation } from "../inputs/hooks";
import { valueIfKnown } from "../inputs/inputs";
import { childName } from "../resources/names";
import { ensureNamespace } from "../resources/namespace";
import { after, Scope } from "../resources/scope";
import { refuse } from "../validation/problems";
import { requireVerification } from "./adoption";
import type { Surroundings } from "./checks";
import type { Member } from "./settings";

/** Creates the member's first resource, whose hooks check a member that is new to the stack. `inMember` waits for it. */
export function createNamespaceOfMember(
    scope: Scope,
    member: Member,
    { plan }: Surroundings,
    owner: Promise<string>,
): { inMember: Scope; hasChildren: Promise<boolean> } {
    const { installationId, caCertificate } = member.plane;
    const checkOwner = scope.hooks.guard(childName(scope, "check-owner"), async () => {
        const newcomer = await valueIfKnown({ owner, installationId, caCertificate });
        refuse(member.subject, (await valueIfKnown(plan({ newcomer })))?.problems ?? []);
    });
    const verify = scope.hooks.create(childName(scope, "require-verification"), () => requireVerification(member));
    const creation = watchCreation(scope.hooks);
    const beforeCreate = [...creation.beforeCreate, ...checkOwner, ...verify];
    const namespace = ensureNamespace(scope, "namespace", { hooks: { beforeCreate } });
    return { inMember: after(scope, namespace), hasChildren: creation.wasCreated(namespace).then((is) => !is) };
}
