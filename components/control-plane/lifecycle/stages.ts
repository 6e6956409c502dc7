import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../../inputs/inputs";
import { isApplying } from "../../inputs/mocks";
import { RegistrationOrder } from "../../resources/registration-order";
import { after, Scope } from "../../resources/scope";
import { Transition } from "./transition";

/** A transition, together with what etcd's claim shows about the data. */
export interface Change extends Transition {
    /** The plane is new, and its etcd is certain to hold nothing yet. */
    startsEmpty: boolean;
}

/** A new plane may start on a snapshot, a retained claim or an external etcd, whose data another release has written. */
const hasEarlierData = (t: Change): boolean => t.isNew && !t.startsEmpty;
const afterCheckOfEarlierData = (t: Change): string[] => (hasEarlierData(t) ? ["upgradeCheck"] : []);

/**
 * The stages of a rollout, in the order in which Pulumi gets them. Each row names the stages that must finish first.
 *
 * Most rows are empty: pods are created side by side, and their init containers wait for each other in the host.
 * Every stage below `services` also waits for what that row names.
 */
export const STAGES = {
    // The two checks and the rewrite are each a Job and a ConfigMap that says "done". Both exist in every run. Where
    // the work is not needed, the ConfigMap comes first, and the Job ends as soon as it sees it.
    upgradeCheck: (t) => (t.checksStoredValues ? [] : hasEarlierData(t) ? ["apiServer"] : ["upgradeCheckPassed"]),
    upgradeCheckPassed: (t) => (t.checksStoredValues ? ["upgradeCheck"] : afterCheckOfEarlierData(t)),
    // Services and NetworkPolicies wait too, so that a plane still works after its upgrade was refused.
    services: (t) => (t.checksStoredValues ? ["upgradeCheck"] : []),
    etcdCheck: (t) => (t.checksExternalEtcd ? [] : ["etcdCheckPassed"]),
    etcdCheckPassed: (t) => (t.checksExternalEtcd ? ["etcdCheck"] : []),
    // In a resize, etcd's member list changes before its pods do. Otherwise the pods that stay would lose their quorum.
    etcd: (t) => (t.resizesEtcd ? ["etcdResize"] : []),
    etcdResize: (t) => (t.resizesEtcd ? [] : ["etcd"]),
    apiServer: () => [],
    bootstrap: afterCheckOfEarlierData,
    // Only an upgrade waits for the Karmada API. That API is absent in a new plane, and down after certificates expire.
    parts: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : afterCheckOfEarlierData(t)),
    // Pulumi finishes the steps under way before it reports a failure. If these two started beside a bootstrap Job that
    // fails, `up` would wait until they time out. `overlapBootstrap` lifts this for a new plane.
    partsThatNeedCrds: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : ["bootstrap"]),
    activate: (t) => (t.upgrades ? ["apiServer", "bootstrap"] : ["bootstrap"]),
    // The rewrite needs all of Karmada, because its patches go through the webhook.
    rewrite: (t) => ["apiServer", t.startsEmpty ? "rewriteDone" : "activate"],
    rewriteDone: (t) => (t.startsEmpty ? [] : ["rewrite"]),
} satisfies Record<string, (t: Change) => string[]>;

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
    private isEtcdEmpty: pulumi.Input<boolean> = false;
    private mayOverlapBootstrap?: Promise<boolean | undefined>;
    /** A prerequisite for work that would only hold up etcd and the API server if it started before them. */
    readonly afterFirstStages = this.registrationOrder.afterFirstStages;

    constructor(private readonly transition: pulumi.Output<Transition>) {}

    /** The scope for a stage's resources. It may wait for a stage that the program declares further down. */
    scopeOf(stage: Stage, scope: Scope): Scope {
        const earlier = this.transition.apply(async (t) => {
            // etcd's claim waits for the stage `services`, so that stage cannot wait to hear of the claim.
            const startsEmpty = stage !== "services" && (await this.startsEmpty(t));
            const names: string[] = STAGES[stage]({ ...t, startsEmpty });
            const overlaps = names.includes("bootstrap") && (await this.mayOverlapBootstrap);
            return names.flatMap((name) => (overlaps && name === "bootstrap" ? [] : (this.resources[name] ?? [])));
        });
        const { registrationOrder } = this;
        return { ...after(scope, earlier), ...(ORDERED_STAGES.includes(stage) && { registrationOrder }) };
    }

    /** Declares a stage. It has finished when the resource that `create` returns has. */
    run<T extends pulumi.Resource>(stage: Stage, scope: Scope, create: (scope: Scope) => T): T {
        return (this.resources[stage] = create(this.scopeOf(stage, scope)));
    }

    /** Says whether etcd's storage is new. That counts only until etcd has started once. */
    setStartsEmpty(isEtcdEmpty: pulumi.Input<boolean> = false): void {
        this.isEtcdEmpty = isEtcdEmpty;
    }

    private async startsEmpty({ isFirstStart }: Transition): Promise<boolean> {
        return isFirstStart && !!(await valueIfKnown(this.isEtcdEmpty));
    }

    /**
     * In a plane that starts empty, starts the stages that wait for the bootstrap Job as soon as `isSafe` gives true.
     * With data of an earlier plane, the controllers must wait until that Job has revoked that plane's credentials.
     */
    overlapBootstrap(isSafe: () => Promise<boolean>): void {
        if (!isApplying()) return;
        const mayOverlap = this.transition.apply(async (t) => (await this.startsEmpty(t)) && isSafe());
        this.mayOverlapBootstrap = valueIfKnown(mayOverlap);
    }

    /** Holds back the later stages while a new plane's etcd starts. A running etcd would spend that time stopping. */
    endFirstStages(): void {
        const etcd = this.transition.apply(({ isNew }) => (isNew && this.resources.etcd ? [this.resources.etcd] : []));
        this.registrationOrder.giveHeadStart(etcd, ETCD_HEAD_START_SECONDS);
    }
}
