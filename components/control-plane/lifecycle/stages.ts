import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../../inputs/inputs";
import { after, Scope } from "../../resources/scope";
import { RegistrationOrder } from "../../workarounds/registration-order";
import { Transition } from "./transition";

/** A transition, together with what etcd's claim shows about the data. */
export interface Change extends Transition {
    /** The plane is new, and its etcd is certain to hold nothing yet. */
    startsEmpty: boolean;
}

export type Stage =
    | "upgradeCheck"
    | "upgradeCheckPassed"
    | "services"
    | "etcdCheck"
    | "etcdCheckPassed"
    | "etcd"
    | "etcdResize"
    | "apiServer"
    | "bootstrap"
    | "parts"
    | "partsThatNeedCrds"
    | "activate"
    | "rewrite"
    | "rewriteDone";

interface Row {
    /** The stages that must finish first. One that the plane does not have, such as `etcd` beside an external one, is skipped. */
    waitsFor(change: Change): Stage[];
    /** Set if the stage's pods wait in the host for those of earlier rows. They then reach Pulumi's engine after them. */
    isSentInOrder?: true;
}

/** A new plane may start on a snapshot, a retained claim or an external etcd, whose data another release has written. */
const hasEarlierData = (t: Change): boolean => t.isNew && !t.startsEmpty;
const afterCheckOfEarlierData = (t: Change): Stage[] => (hasEarlierData(t) ? ["upgradeCheck"] : []);
const afterBootstrap = (t: Change): Stage[] => (t.upgrades ? ["apiServer", "bootstrap"] : ["bootstrap"]);

/**
 * The order of a rollout. Most rows wait for nothing: pods are created side by side, and their init containers wait for
 * each other in the host. Every stage below `services` also waits for what that row names.
 */
export const STAGES: Record<Stage, Row> = {
    // The two checks and the rewrite are each a Job and a ConfigMap that says "done". Both exist in every run. Where
    // the work is not needed, the ConfigMap comes first, and the Job ends as soon as it sees it.
    upgradeCheck: {
        waitsFor: (t) => (t.checksStoredValues ? [] : hasEarlierData(t) ? ["apiServer"] : ["upgradeCheckPassed"]),
    },
    upgradeCheckPassed: { waitsFor: (t) => (t.checksStoredValues ? ["upgradeCheck"] : afterCheckOfEarlierData(t)) },
    // Services and NetworkPolicies wait too, so that a plane still works after its upgrade was refused.
    services: { waitsFor: (t) => (t.checksStoredValues ? ["upgradeCheck"] : []) },
    etcdCheck: { waitsFor: (t) => (t.checksExternalEtcd ? [] : ["etcdCheckPassed"]) },
    etcdCheckPassed: { waitsFor: (t) => (t.checksExternalEtcd ? ["etcdCheck"] : []) },
    // In a resize, etcd's member list changes before its pods do. Otherwise the pods that stay would lose their quorum.
    etcd: { waitsFor: (t) => (t.resizesEtcd ? ["etcdResize"] : []), isSentInOrder: true },
    etcdResize: { waitsFor: (t) => (t.resizesEtcd ? [] : ["etcd"]) },
    apiServer: { waitsFor: () => [], isSentInOrder: true },
    bootstrap: { waitsFor: afterCheckOfEarlierData, isSentInOrder: true },
    // Only an upgrade waits for the Karmada API. That API is absent in a new plane, and down after certificates expire.
    parts: { waitsFor: (t) => (t.upgrades ? afterBootstrap(t) : afterCheckOfEarlierData(t)), isSentInOrder: true },
    // On earlier data, the controllers must wait until the bootstrap Job has revoked that plane's credentials. Pulumi also
    // finishes the steps under way before it reports a failure, so beside a Job that fails, these two would time out first.
    partsThatNeedCrds: { waitsFor: afterBootstrap, isSentInOrder: true },
    activate: { waitsFor: afterBootstrap, isSentInOrder: true },
    // The rewrite needs all of Karmada, because its patches go through the webhook.
    rewrite: { waitsFor: (t) => ["apiServer", t.startsEmpty ? "rewriteDone" : "activate"] },
    rewriteDone: { waitsFor: (t) => (t.startsEmpty ? [] : ["rewrite"]) },
};

/** Turns the table into dependencies between resources. */
export class Stages {
    private readonly resources: Partial<Record<Stage, pulumi.Resource>> = {};
    private readonly registrationOrder = new RegistrationOrder();
    private isEtcdEmpty: pulumi.Input<boolean> = false;

    constructor(private readonly transition: pulumi.Output<Transition>) {}

    /** The scope for a stage's resources. It may wait for a stage that the program declares further down. */
    scopeOf(stage: Stage, scope: Scope): Scope {
        const { waitsFor, isSentInOrder } = STAGES[stage];
        const earlier = this.transition.apply(async (t) => {
            // etcd's claim waits for the stage `services`, so that stage cannot wait to hear of the claim.
            const startsEmpty = stage !== "services" && t.isFirstStart && !!(await valueIfKnown(this.isEtcdEmpty));
            return waitsFor({ ...t, startsEmpty }).flatMap((name) => this.resources[name] ?? []);
        });
        const { registrationOrder } = this;
        return { ...after(scope, earlier), ...(isSentInOrder && { registrationOrder }) };
    }

    /** Declares a stage. It has finished when the resource that `create` returns has. */
    run<T extends pulumi.Resource>(stage: Stage, scope: Scope, create: (scope: Scope) => T): T {
        return (this.resources[stage] = create(this.scopeOf(stage, scope)));
    }

    /** Says whether etcd's storage is new. That counts only until etcd has started once. */
    setStartsEmpty(isEtcdEmpty: pulumi.Input<boolean> = false): void {
        this.isEtcdEmpty = isEtcdEmpty;
    }
}
