import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../../inputs/inputs";
import { isApplying } from "../../inputs/mocks";
import { RegistrationOrder } from "../../resources/registration-order";
import { after, Scope } from "../../resources/scope";
import { Transition } from "./transition";

/**
 * The stages of a rollout, in the order in which Pulumi gets them. Each row names the stages that must finish first.
 *
 * Most rows are empty: pods are created side by side, and their init containers wait for each other in the host.
 * Every stage below `services` also waits for what that row names.
 */
export const STAGES = {
    // Each of the two checks is a Job and a ConfigMap that says "passed". Both exist in every run. Where the check is
    // not needed, the ConfigMap comes first, and the Job ends as soon as it sees it.
    upgradeCheck: (t) => (t.checksStoredValues ? [] : ["upgradeCheckPassed"]),
    upgradeCheckPassed: (t) => (t.checksStoredValues ? ["upgradeCheck"] : []),
    // Services and NetworkPolicies wait too, so that a plane still works after its upgrade was refused.
    services: (t) => (t.checksStoredValues ? ["upgradeCheck"] : []),
    etcdCheck: (t) => (t.checksExternalEtcd ? [] : ["etcdCheckPassed"]),
    etcdCheckPassed: (t) => (t.checksExternalEtcd ? ["etcdCheck"] : []),
    // In a resize, etcd's member list changes before its pods do. Otherwise the pods that stay would lose their quorum.
    etcd: (t) => (t.resizesEtcd ? ["etcdResize"] : []),
    etcdResize: (t) => (t.resizesEtcd ? [] : ["etcd"]),
    apiServer: () => [],
    bootstrap: () => [],
    // Only an upgrade waits for the Karmada API. That API is absent in a new plane, and down after certificates expire.
    parts: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : []),
    // Pulumi finishes the steps under way before it reports a failure. If these two started beside a bootstrap Job that
    // fails, `up` would wait until they time out. `overlapBootstrap` lifts this for a new plane.
    partsThatNeedCrds: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : ["bootstrap"]),
    activate: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : ["bootstrap"]),
    // An API server that has yet to restart would write Secrets with the old key.
    rewriteSecrets: () => ["apiServer"],
} satisfies Record<string, (t: Transition) => string[]>;

export type Stage = keyof typeof STAGES;

/** The stages whose pods wait for each other in the host, and which must therefore reach Pulumi's engine in order. */
export const ORDERED_STAGES: Stage[] = ["etcd", "apiServer", "bootstrap", "parts", "partsThatNeedCrds", "activate"];

/**
 * On a small machine, the later pods would take processor time from etcd's, which they all wait for. A longer head start
 * would move their creation into the API server's start, which needs the processor more.
 */
const ETCD_HEAD_START_SECONDS = 2;

/** Turns the table into dependencies between resources. */
export class Stages {
    private readonly resources: Partial<Record<string, pulumi.Resource>> = {};
    private readonly registrationOrder = new RegistrationOrder();
    private mayOverlapBootstrap?: Promise<boolean | undefined>;
    /** A prerequisite for work that would only hold up etcd and the API server if it started before them. */
    readonly afterFirstStages = this.registrationOrder.afterFirstStages;

    constructor(private readonly transition: pulumi.Output<Transition>) {}

    /** The scope for a stage's resources. It may wait for a stage that the program declares further down. */
    scopeOf(stage: Stage, scope: Scope): Scope {
        const earlier = this.transition.apply(async (t) => {
            const names: string[] = STAGES[stage](t);
            const overlaps = t.isNew && names.includes("bootstrap") && (await this.mayOverlapBootstrap);
            return names.flatMap((name) => (overlaps && name === "bootstrap" ? [] : (this.resources[name] ?? [])));
        });
        const { registrationOrder } = this;
        return { ...after(scope, earlier), ...(ORDERED_STAGES.includes(stage) && { registrationOrder }) };
    }

    /** Declares a stage. It has finished when the resource that `create` returns has. */
    run<T extends pulumi.Resource>(stage: Stage, scope: Scope, create: (scope: Scope) => T): T {
        return (this.resources[stage] = create(this.scopeOf(stage, scope)));
    }

    /** In a new plane, starts the stages that wait for the bootstrap Job as soon as `isSafe` gives true. */
    overlapBootstrap(isSafe: () => Promise<boolean>): void {
        if (isApplying())
            this.mayOverlapBootstrap = valueIfKnown(this.transition.apply(({ isNew }) => isNew && isSafe()));
    }

    /** Holds back the later stages while a new plane's etcd starts. A running etcd would spend that time stopping. */
    endFirstStages(): void {
        const etcd = this.transition.apply(({ isNew }) => (isNew && this.resources.etcd ? [this.resources.etcd] : []));
        this.registrationOrder.giveHeadStart(etcd, ETCD_HEAD_START_SECONDS);
    }
}
