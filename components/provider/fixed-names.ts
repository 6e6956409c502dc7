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
 * Looks after those of a component's Kubernetes objects whose names are fixed, and may therefore be taken. Just before
 * Pulumi creates one, a hook looks for it in the cluster. It refuses an object of another installation, which some
 * providers would overwrite. It deletes one that a killed `up` left behind, which the others would stop at.
 */
export class FixedNames {
    readonly client: ClusterClient;
    private readonly hook: pulumi.ResourceHook[];
    private readonly declared: Promise<WantedObject | undefined>[] = [];
    private readonly owner: Promise<string | undefined>;
    /** False once an object turns up that Pulumi has updated. The state then lacks more than the last steps of an `up`. */
    private deletesLeftovers = true;
    private hasWarned = false;

    /** `owner` tells this installation from any other of the same name. */
    constructor(
        private readonly component: pulumi.Resource,
        private readonly settings: { subject: string; prefix: string; timeoutSeconds: number },
        owner: pulumi.Input<string>,
    ) {
        this.client = new ClusterClient(providerOf(component));
        // An unknown annotation would cost a first preview its dry runs.
        this.owner = valueIfKnown(owner);
        this.hook = createHook(`${settings.prefix}-check-name`, (args) => this.beforeCreate(args), { onDryRun: true });
    }

    /** Binds the hook and adds the annotations. It passes over patches of shared objects, which get no labels. */
    readonly transformation: pulumi.ResourceTransformation = ({ type, props, opts }) => {
        const { apiVersion, kind, metadata, spec } = props;
        if (!type.startsWith("kubernetes:") || metadata?.name === undefined || !metadata.labels) return undefined;
        const reference = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
        const ownMarks = isClaim(reference)
            ? {}
            : {
                  [OWNER]: this.owner as Promise<string>,
                  ...(spec && {
                      [SPEC_DIGEST]: specDigest(this.client, pulumi.output<ObjectReference>(reference), spec),
                  }),
              };
        const marked = { ...metadata, annotations: mergeMaps(metadata.annotations, ownMarks) };
        const { labels } = metadata;
        this.declared.push(valueIfKnown({ ...reference, metadata: { ...reference.metadata, labels } }));
        return {
            props: { ...props, metadata: marked },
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

    /** For an object of this installation that the state lacks. A claim that has been bound may hold data, so it stays. */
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

    /** The first refusal ends the run, so it also lists the other names that are taken. */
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
