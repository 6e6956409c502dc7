import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane, KarmadaControlPlaneArgs } from "../../../index";
import { Cluster } from "./cluster";
import { Operation, OperationError } from "./operation";
import { createNamespace, host, hostKubeconfig } from "./sandbox";
import { StackOptions, TestStack } from "./stack";

export interface PlaneOptions extends StackOptions {
    /** The component's name; `karmada` by default. */
    name?: string;
    /** The Pod Security level of the new namespace. Default: `restricted`. Host networking needs `privileged`. */
    podSecurity?: "restricted" | "privileged";
    /** Gives the plane Pulumi's default provider, which reads `KUBECONFIG`, in place of an explicit one. */
    defaultProvider?: boolean;
    transforms?: pulumi.ResourceTransform[];
    /** Declares more resources in the plane's stack, and may return more outputs. */
    alongside?: (plane: KarmadaControlPlane) => object | void;
}

/** A stack that holds one plane and exports all its outputs. It has a new namespace unless `args` name one. */
export class TestPlane {
    stack!: TestStack;
    /** The kubeconfig of the explicit provider in the next operation. */
    hostKubeconfig = hostKubeconfig;

    private constructor(
        /** The arguments that the next operation passes to the component, in addition to the namespace. */
        public args: KarmadaControlPlaneArgs,
        readonly namespace: string,
    ) {}

    /** Creates the stack without deploying it. */
    static async declare(args: KarmadaControlPlaneArgs = {}, options: PlaneOptions = {}): Promise<TestPlane> {
        const namespace =
            typeof args.namespace === "string" ? args.namespace : await createNamespace(options.podSecurity);
        const plane = new TestPlane(args, namespace);
        plane.stack = await TestStack.inline(() => {
            const kubeconfig = pulumi.secret(plane.hostKubeconfig);
            const providers = options.defaultProvider ? [] : [new k8s.Provider("plane-host", { kubeconfig })];
            const component = new KarmadaControlPlane(
                options.name ?? "karmada",
                { namespace, ...plane.args },
                { transforms: options.transforms, providers },
            );
            return { ...outputsOf(component), ...(options.alongside?.(component) ?? {}) };
        }, options);
        return plane;
    }

    static async deploy(args: KarmadaControlPlaneArgs = {}, options: PlaneOptions = {}): Promise<TestPlane> {
        const plane = await this.declare(args, options);
        await plane.up();
        return plane;
    }

    get outputs(): Record<string, any> {
        return this.stack.outputs;
    }

    /** A client for the host cluster, scoped to the plane's namespace. */
    get host(): Cluster {
        return host.in(this.namespace);
    }

    /** The Karmada API, through the `kubeconfig` output of the last `up`. */
    get karmada(): Cluster {
        return Cluster.fromKubeconfig(this.outputs.kubeconfig);
    }

    /** `changes` replace top-level arguments, for this operation and later ones. */
    async up(changes: KarmadaControlPlaneArgs = {}): Promise<Operation> {
        this.args = { ...this.args, ...changes };
        try {
            return await this.stack.up();
        } catch (error) {
            // List the pods now, because cleanup deletes them before anyone reads the test report.
            if (error instanceof OperationError) error.message += `\n${await this.host.kubectl("get", "pods")}`;
            throw error;
        }
    }

    /** `changes` replace top-level arguments, for this preview only. */
    async preview(changes: KarmadaControlPlaneArgs = {}): Promise<Operation> {
        const { args } = this;
        this.args = { ...args, ...changes };
        try {
            return await this.stack.preview();
        } finally {
            this.args = args;
        }
    }
}

function outputsOf(component: pulumi.ComponentResource): object {
    const isPublic = (name: string) => name !== "urn" && !name.startsWith("_");
    return Object.fromEntries(Object.entries(component).filter(([name]) => isPublic(name)));
}
