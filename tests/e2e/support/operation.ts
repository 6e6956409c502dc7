import type { EngineEvent, OpType } from "@pulumi/pulumi/automation";

/** What the engine did, or would do, to one resource. */
export interface Step {
    op: OpType;
    type: string;
    name: string;
    urn: string;
    /** The paths that differ, such as `spec.ports[0].port`. */
    diffs: string[];
}

export interface Operation {
    /** One step for each resource, including the unchanged ones. A replacement counts as a single `replace` step. */
    steps: Step[];
    /** The steps that change something. */
    changes: Step[];
    /** All that the CLI printed, with diffs and diagnostics. */
    text: string;
}

export class OperationError extends Error {
    constructor(
        readonly operation: Operation,
        cause: unknown,
    ) {
        super(operation.text || String(cause));
    }
}

const halvesOfReplacement: OpType[] = ["create-replacement", "delete-replaced"];
const changesNothing: OpType[] = ["same", "read", "refresh"];

/** Collects an operation's steps and text through the Automation API's callbacks. */
export class Recorder {
    private readonly steps = new Map<string, Step>();
    private text = "";

    constructor(private readonly onStep?: (step: Step) => void) {}

    readonly callbacks = {
        onOutput: (text: string) => this.print(text),
        onError: (text: string) => this.print(text),
        onEvent: (event: EngineEvent) => this.record(event),
    };

    get operation(): Operation {
        const steps = [...this.steps.values()];
        return { steps, changes: steps.filter(({ op }) => !changesNothing.includes(op)), text: this.text };
    }

    private print(text: string): void {
        this.text += text;
        if (process.env.E2E_VERBOSE) process.stderr.write(text);
    }

    // A refresh reports its result only in its second event, so that event overwrites the first.
    private record({ resourcePreEvent, resOutputsEvent }: EngineEvent): void {
        const metadata = (resourcePreEvent ?? resOutputsEvent)?.metadata;
        if (!metadata || halvesOfReplacement.includes(metadata.op)) return;
        const { op, type, urn } = metadata;
        const paths = Object.keys(metadata.detailedDiff ?? {});
        const diffs = paths.length > 0 ? paths.sort() : (metadata.diffs ?? []);
        const step = { op, type, urn, name: urn.split("::").slice(3).join("::"), diffs };
        if (resourcePreEvent || this.steps.get(urn)?.op === "refresh") this.steps.set(urn, step);
        if (resourcePreEvent) this.onStep?.(step);
    }
}

/** Awaits an operation that must fail, and returns its steps and output. */
export async function failure(operation: Promise<Operation>): Promise<Operation> {
    let text: string;
    try {
        ({ text } = await operation);
    } catch (error) {
        if (error instanceof OperationError) return error.operation;
        throw error;
    }
    throw new Error(`Expected a failure, but the operation succeeded:\n${text}`);
}
