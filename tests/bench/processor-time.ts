// Adds up the processor time of every process in the sandbox, by what the process belongs to.
import { readdirSync, readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;
const SAMPLE_MILLISECONDS = 400;

interface Sample {
    parent: number;
    /** The ticks of the process itself, and of the children that have ended. */
    ticks: number;
}

interface Process extends Sample {
    command: string;
    podName?: string;
    ticksAtStart: number;
    /** The ticks of ended children that have an entry of their own. */
    countedElsewhere: number;
    hasEnded?: boolean;
}

/** The names of processes outside the pods, by a pattern of their command line. The first match counts. */
const NAMES: [RegExp, string][] = [
    [/^\S*pulumi-resource-kubernetes/, "Pulumi's Kubernetes provider"],
    [/^\S*(pulumi-resource|bridged-provider|terraform-provider)/, "Pulumi's TLS and random providers"],
    [/^\S*pulumi-language/, "Pulumi's language host"],
    [/^\S*node .*@pulumi\/pulumi\/cmd\/run/, "the program"],
    [/^\S*pulumi /, "Pulumi's engine"],
    [/^\S*kube-apiserver/, "the host's API server"],
    [/^\S*(containerd|runc)|\/cni\//, "the host's container runtime"],
    [/^\S*kubelet/, "the host's kubelet"],
    [/^\S*(etcd|kube-)/, "the rest of the host's control plane"],
];

function read(pid: string, file: string): string {
    try {
        return readFileSync(`/proc/${pid}/${file}`, "utf8");
    } catch {
        // The process has ended since it was listed.
        return "";
    }
}

export class ProcessorTime {
    private readonly processes = new Map<number, Process>();
    private readonly timer = setInterval(() => this.sample(), SAMPLE_MILLISECONDS);

    constructor() {
        this.sample();
        for (const process of this.processes.values()) process.ticksAtStart = process.ticks;
    }

    /** Stops measuring, and gives the seconds of each owner, largest first. `pods` maps a pod's name to its part. */
    stop(pods: Map<string, string>): [string, number][] {
        clearInterval(this.timer);
        this.sample();
        const seconds = new Map<string, number>();
        for (const { command, podName, ticks, ticksAtStart, countedElsewhere } of this.processes.values()) {
            const pod = pods.get(podName ?? "");
            const name = pod
                ? `the plane's ${pod}`
                : (NAMES.find(([pattern]) => pattern.test(command))?.[1] ?? "the sandbox and this benchmark");
            seconds.set(
                name,
                (seconds.get(name) ?? 0) + Math.max(0, ticks - ticksAtStart - countedElsewhere) / TICKS_PER_SECOND,
            );
        }
        return [...seconds].sort(([, a], [, b]) => b - a);
    }

    private sample(): void {
        const alive = new Set<number>();
        for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
            // After the name in brackets come the state and the parent, and from the twelfth field on, four times.
            const fields = read(pid, "stat")
                .replace(/^.*\) /s, "")
                .split(" ")
                .map(Number);
            if (fields.length < 15) continue;
            alive.add(Number(pid));
            const known = this.processes.get(Number(pid));
            this.processes.set(Number(pid), {
                ticksAtStart: 0,
                countedElsewhere: 0,
                ...known,
                parent: fields[1],
                ticks: fields[11] + fields[12] + fields[13] + fields[14],
                command: read(pid, "cmdline").replaceAll("\0", " ") || (known?.command ?? ""),
                podName: known?.podName ?? /(?:^|\0)HOSTNAME=([^\0]+)/.exec(read(pid, "environ"))?.[1],
            });
        }
        // The kernel adds an ended process's time to its parent's, so it must not count there a second time. If the
        // parent has ended too, the time has moved on to the nearest ancestor that still runs.
        for (const [pid, ended] of this.processes) {
            if (alive.has(pid) || ended.hasEnded) continue;
            ended.hasEnded = true;
            let ancestor = ended.parent;
            while (this.processes.has(ancestor) && !alive.has(ancestor))
                ancestor = this.processes.get(ancestor)!.parent;
            if (alive.has(ancestor)) this.processes.get(ancestor)!.countedElsewhere += ended.ticks;
        }
    }
}

export function processorTimeText(rows: [string, number][]): string {
    const line = ([name, seconds]: [string, number]) => name.padEnd(40) + seconds.toFixed(1).padStart(8);
    const total = rows.reduce((sum, [, seconds]) => sum + seconds, 0);
    return [`${"processor time of".padEnd(40)} seconds`, ...rows.map(line), line(["all", total])].join("\n");
}
