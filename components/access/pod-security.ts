// The level `baseline` of Kubernetes' Pod Security Standards, in CEL. Kubernetes' own Pod Security admission cannot do this
// job. In Karmada it would only warn, because it enforces a level on Pods and not on their templates. In the members it
// needs a label on the namespace, which Karmada does not copy to `default`, or to a namespace that a member had before.

const CAPABILITIES = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];

const SYSCTLS = [
    "kernel.shm_rmid_forced",
    "net.ipv4.ip_local_port_range",
    "net.ipv4.ip_local_reserved_ports",
    "net.ipv4.ip_unprivileged_port_start",
    "net.ipv4.ping_group_range",
    "net.ipv4.tcp_fin_timeout",
    "net.ipv4.tcp_keepalive_intvl",
    "net.ipv4.tcp_keepalive_probes",
    "net.ipv4.tcp_keepalive_time",
    "net.ipv4.tcp_rmem",
    "net.ipv4.tcp_syncookies",
    "net.ipv4.tcp_wmem",
];

const SELINUX_TYPES = ["", "container_t", "container_init_t", "container_kvm_t", "container_engine_t"];

const HANDLERS = ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle.?postStart", "lifecycle.?preStop"];

/** The start of the annotations that choose a container's AppArmor profile. */
export const APPARMOR_ANNOTATION = "container.apparmor.security.beta.kubernetes.io";

/** The resources that hold a pod's spec. */
export const POD_RESOURCES: Record<string, string[]> = {
    "": ["pods", "replicationcontrollers"],
    apps: ["daemonsets", "deployments", "replicasets", "statefulsets"],
    batch: ["cronjobs", "jobs"],
};

const templateIn = (object: string): string =>
    `request.kind.kind == 'Pod' ? ${object} : request.kind.kind == 'CronJob' ? ${object}.spec.jobTemplate.spec.template : ${object}.spec.template`;

/** The variables that the two expressions below use. Kubernetes evaluates a variable only when it is needed. */
export const POD_VARIABLES: Record<string, string> = {
    template: templateIn("object"),
    oldTemplate: templateIn("oldObject"),
    pod: "variables.template.spec",
    containers: "variables.pod.containers + variables.pod.?initContainers.orValue([])",
    contexts: "(variables.containers + [variables.pod]).map(each, each.?securityContext.orValue({}))",
    annotations: "variables.template.?metadata.?annotations.orValue({})",
    appArmorKeys: `variables.annotations.filter(key, key.startsWith('${APPARMOR_ANNOTATION}/'))`,
};

const inContext = (test: string): string => `variables.contexts.exists(context, ${test})`;

/** For each setting that is refused, a test of whether the pod has it. */
const SETTINGS: Record<string, string> = {
    hostNetwork: "variables.pod.?hostNetwork.orValue(false)",
    hostPID: "variables.pod.?hostPID.orValue(false)",
    hostIPC: "variables.pod.?hostIPC.orValue(false)",
    hostPath: "variables.pod.?volumes.orValue([]).exists(volume, has(volume.hostPath))",
    // `baseline` allows this volume, although the kubelet runs git on the repository as root.
    gitRepo: "variables.pod.?volumes.orValue([]).exists(volume, has(volume.gitRepo))",
    hostPort: "variables.containers.exists(each, each.?ports.orValue([]).exists(port, port.?hostPort.orValue(0) != 0))",
    "the host of a probe or hook": `variables.containers.exists(each, [${HANDLERS.map((path) => `each.?${path}`).join(", ")}].exists(handler, handler.?httpGet.?host.orValue('') != '' || handler.?tcpSocket.?host.orValue('') != ''))`,
    privileged: inContext("context.?privileged.orValue(false)"),
    hostProcess: inContext("context.?windowsOptions.?hostProcess.orValue(false)"),
    capabilities: inContext(
        `context.?capabilities.?add.orValue([]).exists(name, !(name in ${JSON.stringify(CAPABILITIES)}))`,
    ),
    procMount: inContext("context.?procMount.orValue('Default') != 'Default'"),
    sysctls: inContext(`context.?sysctls.orValue([]).exists(sysctl, !(sysctl.name in ${JSON.stringify(SYSCTLS)}))`),
    seLinuxOptions: inContext(
        `!(context.?seLinuxOptions.?type.orValue('') in ${JSON.stringify(SELINUX_TYPES)}) || context.?seLinuxOptions.?user.orValue('') != '' || context.?seLinuxOptions.?role.orValue('') != ''`,
    ),
    seccompProfile: inContext("context.?seccompProfile.?type.orValue('') == 'Unconfined'"),
    appArmorProfile: `${inContext("context.?appArmorProfile.?type.orValue('') == 'Unconfined'")} || variables.appArmorKeys.exists(key, !variables.annotations[key].matches('^(runtime/default|localhost/.*)?$'))`,
};

/** A list with the name of each refused setting that the pod has. */
export const PRIVILEGED_SETTINGS = Object.entries(SETTINGS)
    .map(([name, test]) => `(${test} ? ['${name}'] : [])`)
    .join(" +\n");

/** Whether an update leaves all alone that `PRIVILEGED_SETTINGS` reads. */
export const POD_IS_UNCHANGED =
    "variables.pod == variables.oldTemplate.spec && variables.appArmorKeys.all(key, variables.annotations[?key] == variables.oldTemplate.?metadata.?annotations[?key])";
