import * as pulumi from "@pulumi/pulumi";
import { createHook } from "../inputs/hooks";
import { mergeMaps, valueIfKnown } from "../inputs/inputs";
import { Problem, refuse } from "../validation/problems";
import { ClusterClient, LiveObject, ObjectReference } from "./cluster-client";
import { isAsCreated, SPEC_DIGEST, specDigest } from "./field-managers";
import { providerOf } from "./kubeconfig";
import { isClaim, isOfPackage, OWNER, WantedObject, whyForeign } from "./ownership";

const AFTER_REFACTORING =
    "If you have renamed the component or given it a new parent, name the old one in the `aliases` option. To move it from another stack, run `pulumi state move`. If the stack's state was lost, delete nothing, and follow the package's docs/recovery.md. Otherwise choose";

/**
 * Guards the Kubernetes objects that have fixed names, which may already be taken. Just before Pulumi creates one, a
 * hook looks it up. The hook refuses another installation's object, which some provider versions would overwrite. It
 * deletes an object that an interrupted `up` left behind, on which the other provider versions would fail.
 */
export class FixedNames {
    readonly client: ClusterClient;
    private readonly hook: pulumi.ResourceHook[];
    private readonly declared: Promise<WantedObject | undefined>[] = [];
    private readonly owner: Promise<string | undefined>;
    /** An updated object that is missing from the state means that the state was lost. Nothing is deleted then. */
    private deletesLeftovers = true;
    private hasWarned = false;

    /** `owner` distinguishes this installation from any other that has the same name. */
    constructor(
        private readonly component: pulumi.Resource,
        private readonly settings: { subject: string; prefix: string; timeoutSeconds: number },
        owner: pulumi.Input<string>,
    ) {
        this.client = new ClusterClient(providerOf(component));
        // An unknown owner annotation is omitted. Otherwise the provider would skip its server-side dry run.
        this.owner = valueIfKnown(owner);
        this.hook = createHook(`${settings.prefix}-check-name`, (args) => this.beforeCreate(args), { onDryRun: true });
    }

    /** Adds the hook and the annotations to a child. Patches of shared objects have no labels, and are skipped. */
    readonly transformation: pulumi.ResourceTransformation = ({ type, props, opts }) => {
        const { apiVersion, kind, metadata, spec } = props;
        if (!type.startsWith("kubernetes:") || metadata?.name === undefined || !metadata.labels) return undefined;
        const reference = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
        const ownAnnotations = isClaim(reference)
            ? {}
            : {
                  [OWNER]: this.owner as Promise<string>,
                  ...(spec && {
                      [SPEC_DIGEST]: specDigest(this.client, pulumi.output<ObjectReference>(reference), spec),
                  }),
              };
        const annotated = { ...metadata, annotations: mergeMaps(metadata.annotations, ownAnnotations) };
        const { labels } = metadata;
        this.declared.push(valueIfKnown({ ...reference, metadata: { ...reference.metadata, labels } }));
        return {
            props: { ...props, metadata: annotated },
            opts: {
                ...opts,
                hooks: { ...opts.hooks, beforeCreate: [...(opts.hooks?.beforeCreate ?? []), ...this.hook] },
            },
        };
    };

    private async beforeCreate({ type, newInputs = {} }: pulumi.ResourceHookArgs): Promise<void> {
        const { apiVersion, kind, metadata = {} } = newInputs;
        const { name, namespace, labels } = metadata;
        const wanted = await valueIfKnown({ apiVersion, kind, metadata: { name, namespace, labels } });
        if (!wanted?.metadata.name) return;
        const { live, failure } = await this.client.lookUp(wanted);
        if (failure) await this.warnOfNoCheck(wanted, failure);
        if (!live) return;
        const problems = await this.problemsWith(wanted, live);
        if (problems.length > 0) refuse(this.settings.subject, [...problems, ...(await this.otherProblems(wanted))]);
        if (pulumi.runtime.isDryRun() || type.endsWith("Patch") || !this.isLeftover(wanted, live)) return;
        await pulumi.log.info(
            `An interrupted run left ${describe(wanted)} behind. It is created anew.`,
            this.component,
        );
        await this.client.delete(wanted, live, this.settings.timeoutSeconds);
    }

    /** Whether an object that is ours but not in the state may be deleted. A bound claim may hold data, so it stays. */
    private isLeftover(wanted: WantedObject, live: LiveObject): boolean {
        if (isClaim(wanted)) return this.deletesLeftovers && isAsCreated(live) && live.status?.phase === "Pending";
        this.deletesLeftovers &&= isAsCreated(live);
        return this.deletesLeftovers;
    }

    private async problemsWith(wanted: WantedObject, live: LiveObject, isCreating = true): Promise<Problem[]> {
        const reason = whyForeign(wanted, live, { owner: await this.owner, isCreating });
        if (!reason) return [];
        const message = `would take over ${describe(wanted)}, which ${reason}. ${isOfPackage(live) ? AFTER_REFACTORING : "Choose"} another name or namespace, or delete that object if nothing uses it.`;
        return [{ path: "(name)", value: this.settings.prefix, message }];
    }

    /** Finds the other names that are taken, so that the error which ends the run can list them all. */
    private async otherProblems(first: WantedObject): Promise<Problem[]> {
        const found = this.declared.map(async (pending) => {
            const wanted = await pending;
            if (!wanted || describe(wanted) === describe(first)) return [];
            const { live } = await this.client.lookUp(wanted);
            return live ? this.problemsWith(wanted, live, false) : [];
        });
        return (await Promise.all(found)).flat();
    }

    /** A preview may have read-only credentials or no cluster, so only an `up` warns. */
    private async warnOfNoCheck(wanted: WantedObject, failure: string): Promise<void> {
        if (this.hasWarned || pulumi.runtime.isDryRun()) return;
        this.hasWarned = true;
        const message = `Could not check whether another installation has ${describe(wanted)}: reading it with the provider's kubeconfig failed (${failure}).`;
        await pulumi.log.warn(message, this.component);
    }
}

const describe = ({ kind, metadata }: ObjectReference): string => `the ${kind} ${metadata.namespace}/${metadata.name}`;
