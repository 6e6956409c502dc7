import type { CertificatesArgs } from "../arguments/security";
import { Problem, problemIf } from "../validation/problems";
import { suppliedAuthorityProblems } from "./supplied-authority";

export type CertificateSettings = Required<Omit<CertificatesArgs, "ca">> & Pick<CertificatesArgs, "ca">;

export function resolveCertificates(args: CertificatesArgs = {}): CertificateSettings {
    const {
        validityHours = 8760,
        renewBeforeHours = Math.floor(validityHours / 3),
        keyAlgorithm = "ECDSA",
        generation = 1,
        ca,
    } = args;
    return { validityHours, renewBeforeHours, keyAlgorithm, generation, ca };
}

export function certificateProblems({ validityHours, renewBeforeHours, ca }: CertificateSettings): Problem[] {
    const { certificate, privateKey } = ca ?? {};
    return [
        ...problemIf(renewBeforeHours >= validityHours, {
            path: "certificates.renewBeforeHours",
            value: renewBeforeHours,
            message: `is not less than certificates.validityHours (${validityHours}), so every up would renew. Lower it.`,
            restsOn: ["certificates.validityHours"],
        }),
        // A CA that comes from another resource is checked later, in `readSuppliedAuthority`.
        ...(typeof certificate === "string" && typeof privateKey === "string"
            ? suppliedAuthorityProblems(certificate, privateKey)
            : []),
    ];
}
