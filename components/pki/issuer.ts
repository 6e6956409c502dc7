import { isIP } from "node:net";
import * as pulumi from "@pulumi/pulumi";
import * as tls from "@pulumi/tls";
import { derive, sortedSet } from "../inputs/inputs";
import { childName } from "../resources/names";
import { after, optionsOf, protectionOf, Scope } from "../resources/scope";
import type { Files } from "../workloads/mounts";
import type { CertificateSettings } from "./settings";
import type { Authority } from "./supplied-authority";
import { AUTHORITIES, AuthorityName, LeafKind, LeafName, LEAVES } from "./table";

export interface Holder {
    /** In the names of its resources. */
    name: string;
    /** The common name of its certificates. Default: `userOf(name)`. */
    user?: string;
    /** The DNS names and IP addresses under which it serves. */
    hosts?: pulumi.Input<pulumi.Input<string>[]>;
}

export interface KeyPair {
    certificate: pulumi.Output<string>;
    privateKey: pulumi.Output<string>;
}

export const userOf = (holder: string): string => `system:karmada:${holder}`;

/** Replacing a CA cuts off every member and kubeconfig at once, so a generated one outlasts the plane. */
const AUTHORITY_HOURS = 25 * 8766;
const HOUR_IN_MILLISECONDS = 3_600_000;

/** Issues what the table describes, each thing when it is first asked for. */
export class Issuer {
    private readonly authorities = new Map<AuthorityName, Authority>();
    private readonly leaves = new Map<string, KeyPair>();
    private readonly expiries: pulumi.Output<string>[] = [];
    private tokenKey?: tls.PrivateKey;

    constructor(
        private readonly scope: Scope,
        private readonly settings: CertificateSettings,
        supplied: Authority | undefined,
    ) {
        if (supplied) this.adopt("ca", supplied);
    }

    authority(name: AuthorityName): Authority {
        return this.authorities.get(name) ?? this.adopt(name, this.createAuthority(name));
    }

    leaf(kind: LeafName, holder: Holder): KeyPair {
        const role = holder.name === kind ? kind : `${holder.name}-${kind}`;
        const pair = this.leaves.get(role) ?? this.createLeaf(role, LEAVES[kind], holder);
        this.leaves.set(role, pair);
        return pair;
    }

    /** The contents of the named files, each a `PkiFile`. */
    files(holder: Holder, names: string[]): Files {
        return Object.fromEntries(sortedSet(names).map((name) => [name, this.file(holder, name)]));
    }

    /** The earliest expiry of all that has been issued so far, in RFC 3339. */
    earliestExpiry(): pulumi.Output<string> {
        return pulumi.all(this.expiries).apply((times) => {
            // Mocks that only echo their inputs give no dates.
            const earliest = Math.min(...times.map((time) => Date.parse(time)).filter(Number.isFinite));
            return Number.isFinite(earliest) ? new Date(earliest).toISOString().replace(/\.\d+/, "") : "";
        });
    }

    private file(holder: Holder, name: string): pulumi.Output<string> {
        const [stem, extension] = name.split(".");
        if (stem === "token") {
            this.tokenKey ??= this.createLongLivedKey("token", protectionOf(this.scope));
            return extension === "key" ? this.tokenKey.privateKeyPem : this.tokenKey.publicKeyPem;
        }
        const pair = stem in AUTHORITIES ? this.authority(stem as AuthorityName) : this.leaf(stem as LeafName, holder);
        return extension === "key" ? pair.privateKey : pair.certificate;
    }

    private adopt(name: AuthorityName, authority: Authority): Authority {
        this.authorities.set(name, authority);
        this.expiries.push(authority.expiresAt);
        authority.expiresAt.apply(async (expiresAt) => {
            if (!(Date.parse(expiresAt) < Date.now() + this.settings.validityHours * HOUR_IN_MILLISECONDS)) return;
            const cure =
                this.settings.ca && name === "ca"
                    ? "Reissue certificates.ca with the same key and subject"
                    : "Move to a new plane";
            const warning = `A certificate issued now would outlive its CA (${name}), which expires on ${expiresAt}. ${cure} before then.`;
            await pulumi.log.warn(warning, this.scope.parent);
        });
        return authority;
    }

    private createAuthority(name: AuthorityName): Authority {
        // The estimators' CA goes when they are switched off, and a new one costs only their restart.
        const protection = name === "estimator-ca" ? {} : protectionOf(this.scope);
        const privateKey = this.createLongLivedKey(name, protection).privateKeyPem;
        const { certPem, validityEndTime } = new tls.SelfSignedCert(
            childName(this.scope, name),
            {
                privateKeyPem: privateKey,
                subject: AUTHORITIES[name],
                isCaCertificate: true,
                allowedUses: ["cert_signing", "crl_signing", "digital_signature"],
                validityPeriodHours: AUTHORITY_HOURS,
            },
            optionsOf(this.scope, protection),
        );
        return { certificate: certPem, chain: certPem, privateKey, expiresAt: validityEndTime };
    }

    private createLeaf(role: string, kind: LeafKind, holder: Holder): KeyPair {
        const { validityHours, renewBeforeHours, generation, keyAlgorithm } = this.settings;
        const name = childName(this.scope, role);
        const authority = this.authority(kind.authority);
        const privateKey = this.createKey(role, { replacementTrigger: generation }).privateKeyPem;
        // Sorted, because another order would reissue the certificate.
        const hosts = (areAddresses: boolean): pulumi.Input<string[]> | undefined =>
            kind.uses.includes("server_auth")
                ? derive(holder.hosts ?? [], (all) => sortedSet(all.filter((host) => isIP(host) > 0 === areAddresses)))
                : undefined;
        const request = new tls.CertRequest(
            name,
            {
                privateKeyPem: privateKey,
                subject: {
                    commonName: kind.commonName ?? holder.user ?? userOf(holder.name),
                    organization: kind.organization,
                },
                dnsNames: hosts(false),
                ipAddresses: hosts(true),
            },
            { parent: this.scope.parent },
        );
        const certificate = new tls.LocallySignedCert(
            name,
            {
                certRequestPem: request.certRequestPem,
                caCertPem: authority.certificate,
                caPrivateKeyPem: authority.privateKey,
                allowedUses: [
                    "digital_signature",
                    ...(keyAlgorithm === "RSA" ? ["key_encipherment"] : []),
                    ...kind.uses,
                ],
                validityPeriodHours: validityHours,
                earlyRenewalHours: renewBeforeHours,
            },
            { parent: this.scope.parent },
        );
        this.expiries.push(certificate.validityEndTime);
        return { certificate: certificate.certPem, privateKey };
    }

    /** A key that stays as it was made, whatever `keyAlgorithm` says later. */
    private createLongLivedKey(role: string, protection: pulumi.ResourceOptions): tls.PrivateKey {
        return this.createKey(role, { ignoreChanges: ["algorithm"], ...protection });
    }

    private createKey(role: string, options: pulumi.CustomResourceOptions): tls.PrivateKey {
        const args = { algorithm: this.settings.keyAlgorithm, ecdsaCurve: "P256", rsaBits: 3072 };
        // Keys made all at once would hold up etcd and the API server, which every other pod waits for.
        const scope = after(this.scope, this.scope.line?.behindFront ?? []);
        return new tls.PrivateKey(childName(scope, role), args, optionsOf(scope, options));
    }
}
