// Runs a program on Pulumi's mocks, and records what it registers.
import * as pulumi from "@pulumi/pulumi";
import { getMonitor, waitForRPCs } from "@pulumi/pulumi/runtime/settings";
import { withLocalStorage } from "@pulumi/pulumi/runtime/state";

export interface Registered {
    /** The last part of the type token, such as `Deployment`. */
    kind: string;
    type: string;
    name: string;
    /** The inputs, with secrets in plain text. */
    inputs: any;
    /** The inputs as a diff shows them, with each secret replaced by `[secret]`. */
    visibleInputs: any;
    state: any;
    retainOnDelete: boolean;
    /** The URNs of the resources that it depends on. */
    dependencies: string[];
    /** The resource options that are set, as the engine receives them. */
    options: any;
    urn: string;
}

export interface MockOptions {
    preview?: boolean;
    /** Overrides the mocked outputs of a resource. Return undefined to keep the usual ones. */
    respond?: (resource: Registered) => object | undefined;
}

function unwrap(value: any, secret: (inner: any) => any): any {
    if (Array.isArray(value)) return value.map((entry) => unwrap(entry, secret));
    if (typeof value !== "object" || value === null) return value;
    if (pulumi.runtime.isRpcSecret(value)) return secret(unwrap(value.value, secret));
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, unwrap(entry, secret)]));
}

export const privateKeyOf = (name: string) => `-----BEGIN PRIVATE KEY-----\n${name}\n-----END PRIVATE KEY-----\n`;

/** The mocked outputs. A mocked certificate is JSON that describes the request, so that tests can read it. */
function usualOutputs({ kind, type, name, inputs }: Registered): object {
    const validityEndTime = new Date(Date.now() + (inputs.validityPeriodHours ?? 0) * 3_600_000).toISOString();
    const { subject, dnsNames = [], ipAddresses = [] } = inputs;
    switch (kind) {
        case "PrivateKey":
            return { privateKeyPem: pulumi.secret(privateKeyOf(name)), publicKeyPem: `public ${name}` };
        case "CertRequest":
            return { certRequestPem: JSON.stringify({ name, subject, hosts: [...dnsNames, ...ipAddresses] }) };
        case "SelfSignedCert":
            return { certPem: JSON.stringify({ name, subject }), validityEndTime };
        case "LocallySignedCert":
            return {
                certPem: JSON.stringify({ ...JSON.parse(inputs.certRequestPem), issuer: inputs.caCertPem }),
                validityEndTime,
            };
        case "RandomBytes":
            return { base64: pulumi.secret(Buffer.alloc(32, "generated").toString("base64")) };
        case "RandomId":
            return { hex: "0123456789abcdef" };
        case "RandomString":
        case "RandomPassword":
            return { result: pulumi.secret("x".repeat(inputs.length)) };
    }
    if (!type.startsWith("kubernetes:")) return {};
    const metadata = { name: `${name}-generated`, uid: `uid-${name}`, ...inputs.metadata };
    if (kind !== "Service") return { metadata };
    const { type: serviceType, ports, allocateLoadBalancerNodePorts } = inputs.spec;
    const picked = (serviceType === "NodePort" || allocateLoadBalancerNodePorts) && { nodePort: 31234 };
    return {
        metadata,
        spec: { ...inputs.spec, ports: ports.map((port: object) => ({ ...picked, ...port })) },
        status: { loadBalancer: serviceType === "LoadBalancer" ? { ingress: [{ ip: "192.0.2.1" }] } : {} },
    };
}

function optionsIn(request: any): object {
    const fields = request.toObject();
    const options = {
        additionalSecretOutputs: fields.additionalsecretoutputsList,
        aliases: [...fields.aliasurnsList, ...fields.aliasesList.map(({ urn, spec }: any) => urn || spec.type)],
        customTimeouts: request.getCustomtimeouts()?.toArray().join(" ").trim(),
        deleteBeforeReplace: fields.deletebeforereplace,
        deletedWith: fields.deletedwith,
        dependsOn: fields.dependenciesList.sort(),
        hideDiffs: fields.hidediffsList,
        ignoreChanges: fields.ignorechangesList,
        protect: fields.protect,
        provider: fields.provider,
        replaceOnChanges: fields.replaceonchangesList,
        replacementTrigger: request.getReplacementTrigger()?.toJavaScript(),
        retainOnDelete: fields.retainondelete,
    };
    return Object.fromEntries(Object.entries(options).filter(([, value]) => value && value.length !== 0));
}

export interface Run {
    resources: Registered[];
    /** The resolved values that the program returned, with secrets in plain text. */
    outputs: any;
    secretOutputs: string[];
}

export async function runOnMocks(program: () => object | void, options: MockOptions = {}): Promise<Run> {
    // Pulumi's SDK takes a stack trace for each of its promises, which is most of a run's time under ts-node.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        return await record(program, options);
    } finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}

function record(program: () => object | void, { preview, respond }: MockOptions): Promise<Run> {
    return withLocalStorage(async () => {
        const resources: Registered[] = [];
        const requests = new Map<string, any>();
        const newResource = ({ type, name, inputs }: pulumi.runtime.MockResourceArgs) => {
            const request = requests.get(`${type}::${name}`);
            const resource: Registered = {
                kind: type.split(":").pop()!,
                type,
                name,
                inputs: unwrap(inputs, (inner) => inner),
                visibleInputs: unwrap(inputs, () => "[secret]"),
                state: undefined,
                retainOnDelete: request?.getRetainondelete() ?? false,
                dependencies: request?.getDependenciesList() ?? [],
                options: request && optionsIn(request),
                urn: monitor.newUrn(request?.getParent(), type, name),
            };
            resource.state = { ...inputs, ...(respond?.(resource) ?? usualOutputs(resource)) };
            resources.push(resource);
            return { id: `${name}-id`, state: resource.state };
        };
        await pulumi.runtime.setMocks({ newResource, call: ({ inputs }) => inputs }, "project", "stack", preview);

        // Pulumi does not pass resource options to mocks, so they are captured from the registration request.
        const monitor: any = getMonitor();
        const register = monitor.registerResource.bind(monitor);
        monitor.registerResource = (request: any, callback: unknown) => {
            requests.set(`${request.getType()}::${request.getName()}`, request);
            return register(request, callback);
        };

        const returned = Object.entries(program() ?? {}).filter(([key]) => key !== "urn" && !key.startsWith("_"));
        const outputs: any = {};
        const secretOutputs: string[] = [];
        for (const [key, value] of returned) {
            const output: any = pulumi.output(value);
            outputs[key] = await output.promise();
            if (await pulumi.isSecret(output)) secretOutputs.push(key);
        }
        await waitForRPCs();
        return { resources, outputs, secretOutputs };
    });
}
