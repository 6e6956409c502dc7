// When a node dies, its connections are not closed. A server on a healthy node then waits for answers that never come.
import type { ContainerPlan } from "../workloads/pod";
import { probesOf } from "../workloads/probes";
import type { Part } from "./parts/part";

/** The servers call each other over one HTTP/2 connection. These settings give a dead one up after 7 s, in place of 45 s. */
const PINGS = [
    { name: "HTTP2_READ_IDLE_TIMEOUT_SECONDS", value: "2" },
    { name: "HTTP2_PING_TIMEOUT_SECONDS", value: "5" },
];

/**
 * The readiness checks of etcd have connections of their own. While those hang on a dead etcd member, the Service would lose a
 * server that answers requests. The liveness probe still restarts a server that cannot reach any member.
 */
const WITHOUT_ETCD = "?exclude=etcd&exclude=etcd-readiness";

/** The settings with which the replicas of an API server go on serving when another node dies. The user's `env` overrides them. */
export function settingsForDeadNodes({ definition, replicas, pod, listeners }: Part): Partial<ContainerPlan> {
    if (!definition.usesEtcd || replicas < 2) return {};
    const env = PINGS.filter(({ name }) => !pod.env?.some((own) => own.name === name));
    return { env, ...probesOf(listeners, WITHOUT_ETCD) };
}
