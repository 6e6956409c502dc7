import { RotationInfo } from "../arguments/rotation";
import { CertificatesArgs } from "../arguments/security";
import { Problem, problemIf } from "../validation/problems";
import { isOn, switchedOffProblems } from "../validation/switches";
import { FIRST_ROTATION } from "./rotation";
import { suppliedAuthorityProblems } from "./supplied-authority";
import { SuppliedCa } from "./types";

export interface CertificateSettings extends Required<Omit<CertificatesArgs, "ca" | "nextCa" | "certManager">> {
    rotation: RotationInfo;
    supplied: SuppliedCa[];
    /** The lifetime of cert-manager's certificates. Absent if cert-manager is not used. */
    certManager?: { validityHours: number; renewBeforeHours?: number };
}

export function resolveCertificates(
    args: CertificatesArgs = {},
    { generation: newest, phase }: RotationInfo = FIRST_ROTATION,
): CertificateSettings {
    const {
        validityHours = 8760,
        renewBeforeHours = Math.floor(validityHours / 3),
        keyAlgorithm = "ECDSA",
        generation = 1,
    } = args;
    const given = (field: "ca" | "nextCa", of: number): SuppliedCa[] =>
        args[field] ? [{ ...args[field], path: `certificates.${field}`, generation: of }] : [];
    const supplied =
        phase === "Finish"
            ? given(args.nextCa ? "nextCa" : "ca", newest)
            : [...given("ca", newest - 1), ...given("nextCa", newest)];
    const ownHours = args.certManager?.validityHours;
    const lifetime = ownHours ? { validityHours: ownHours } : { validityHours, renewBeforeHours };
    return {
        validityHours,
        renewBeforeHours,
        keyAlgorithm,
        generation,
        supplied,
        rotation: { generation: newest, phase },
        certManager: isOn(args.certManager) ? lifetime : undefined,
    };
}

export function certificateProblems(
    settings: CertificateSettings,
    { nextCa, certManager }: CertificatesArgs = {},
): Problem[] {
    const { validityHours, renewBeforeHours, rotation, supplied } = settings;
    const { generation, phase } = rotation;
    return [
        ...problemIf(renewBeforeHours >= validityHours, {
            path: "certificates.renewBeforeHours",
            value: renewBeforeHours,
            message: `is not less than certificates.validityHours (${validityHours}), so every up would renew. Lower it.`,
            restsOn: ["certificates.validityHours"],
        }),
        ...problemIf(generation === 1 && phase !== "Finish", {
            path: "rotation.generation",
            value: generation,
            message: `is the generation that a plane starts with, so it has no phase "${phase}". Use 2 for the first rotation.`,
        }),
        ...problemIf(nextCa && phase === "Finish", {
            path: "certificates.nextCa",
            message:
                generation === 1
                    ? 'has no effect outside a rotation. Set rotation to { generation: 2, phase: "Trust" }, or remove it.'
                    : "is the plane's only main CA once the rotation is finished. Move it to certificates.ca, in place of the old CA.",
            isWarning: generation > 1,
            restsOn: ["rotation"],
        }),
        ...switchedOffProblems(certManager, "certificates.certManager"),
        // A CA that comes from another resource is checked later, in `readSuppliedAuthority`.
        ...supplied.flatMap(({ path, certificate, privateKey }) =>
            typeof certificate === "string" && typeof privateKey === "string"
                ? suppliedAuthorityProblems(path, certificate, privateKey)
                : [],
        ),
    ];
}
