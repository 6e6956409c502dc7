// The rules of `planTransition` for the CAs and the token key. Pods restart one by one, so during each step old and new
// pods must accept each other's certificates. That holds only between neighbouring steps.
import { RotationInfo, RotationPhase } from "../../arguments/rotation";
import { parseRotation, rotationAt, stepOf } from "../../pki/rotation";
import { Problem, problemIf } from "../../validation/problems";
import { GENERATED_CA, RecordedFacts } from "./status";

/** Whether every pod has the keys of the latest change. */
export const keysAreSettled = ({ keyChange, keyChangeStarted }: RecordedFacts): boolean =>
    keyChange === keyChangeStarted;

export function rotationSteps(previous: RecordedFacts, desired: RecordedFacts): number {
    const started = previous.rotationStarted ?? previous.rotation;
    return started && desired.rotation ? stepOf(parseRotation(desired.rotation)) - stepOf(parseRotation(started)) : 0;
}

const asArgument = ({ generation, phase }: RotationInfo): string => `{ generation: ${generation}, phase: "${phase}" }`;

export function rotationProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    const steps = rotationSteps(previous, desired);
    if (steps === 0) return [];
    const started = parseRotation((previous.rotationStarted ?? previous.rotation) as string);
    const [present, next] = [started, rotationAt(stepOf(started) + Math.sign(steps))].map(asArgument);
    const refusal = (message: string): Problem[] => [{ path: "rotation", value: desired.rotation, message }];
    if (steps < 0 && started.phase === "Finish") {
        return refusal(
            `goes back to keys that the plane has deleted. Set it to ${present}, and keep it in the program.`,
        );
    }
    if (Math.abs(steps) > 1) {
        const ifLost = previous.version ? "" : " If the plane's record was lost, see docs/recovery.md.";
        return refusal(`skips a phase: the plane is at ${present}. Run \`up\` with ${next} first.${ifLost}`);
    }
    // Going back from an unfinished Switch is safe, because every pod trusts both generations. Going back from an unfinished
    // Trust is safe only if the plane was never at Switch: some pods might otherwise still present the new certificates.
    const mayReturn = steps < 0 && (started.phase === "Switch" || previous.rotation === desired.rotation);
    return keysAreSettled(previous) || mayReturn
        ? []
        : refusal(`comes too early, because the last change of keys did not finish. Run \`up\` with ${present} first.`);
}

/** Compares the identity of a main CA after generation 1 with the one that the plane first had for that generation. */
export function laterCaProblems(path: string, first: string, value: string): Problem[] {
    const wayOut =
        first === GENERATED_CA
            ? "The rotation has generated that CA, so remove the argument."
            : "Give that CA. After a rotation, the CA that was certificates.nextCa belongs in certificates.ca.";
    const message = `is not the CA that the plane has for this generation (${first}). ${wayOut} To change the successor during Trust, go back to the earlier generation first.`;
    return problemIf(first !== value, { path, value, message });
}

const CLIENTS =
    "each other stack that holds a member, an estimator or a KarmadaAccess of this plane, or that reads its kubeconfig or caCertificate";

const PHASE_NOTES: Record<RotationPhase, string> = {
    Trust: `new CAs and a new token key are trusted beside the old ones, which still sign. Before Switch, run \`up\` in ${CLIENTS}.`,
    Switch: `the new keys sign every certificate and token, and the old ones are still trusted. Before Finish, run \`up\` in ${CLIENTS}, and replace every copy of a kubeconfig.`,
    Finish: `the old CAs and the old token key are deleted, and every certificate and token that they signed stops working. Afterwards, run \`up\` in ${CLIENTS}, so that it stops trusting the old CAs.`,
};

export function rotationNotes(previous: RecordedFacts, desired: RecordedFacts): string[] {
    const steps = rotationSteps(previous, desired);
    if (!desired.rotation || !previous.rotation || (steps === 0 && previous.rotation === desired.rotation)) return [];
    const { generation, phase } = parseRotation(desired.rotation);
    const isAbandoned = phase === "Finish" && (steps < 0 || parseRotation(previous.rotation).generation > generation);
    const effect = isAbandoned
        ? `The rotation is abandoned: the keys of generation ${generation + 1} are deleted. Afterwards, run \`up\` in ${CLIENTS}.`
        : `Rotation to generation ${generation}, phase ${phase}: ${PHASE_NOTES[phase]}`;
    const outage = desired.etcdReplicas === 1 ? " Requests fail while etcd's only member does." : "";
    return [`${effect} All parts of the plane restart.${outage}`];
}
